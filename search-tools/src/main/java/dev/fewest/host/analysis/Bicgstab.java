package dev.fewest.host.analysis;

import dev.fewest.api.limit.Budget;
import java.util.Arrays;

/**
 * Solves "each state's value is its reward plus the mean of the next" by BiCGSTAB (van der Vorst, 1992), preconditioned
 * by a Gauss-Seidel sweep. Sweeps alone would take about as many rounds as a random game has moves.
 */
final class Bicgstab {
    static final int VECTORS = 6;

    private static final int MOST_ITERATIONS = 10_000;

    private final RandomWalk walk;
    private final Budget budget;
    private final double[] solution;
    private final double[] residual;
    private final double[] shadow;
    private final double[] direction;
    private final double[] directionImage;
    private final double[] residualImage;

    Bicgstab(RandomWalk walk, Budget budget) {
        this.walk = walk;
        this.budget = budget;
        solution = new double[walk.size()];
        residual = new double[walk.size()];
        shadow = new double[walk.size()];
        direction = new double[walk.size()];
        directionImage = new double[walk.size()];
        residualImage = new double[walk.size()];
        // Any vector will do that is unlikely to be orthogonal to the residuals.
        Arrays.setAll(shadow, state -> ((state * 0x9E3779B9) >>> 8) + 1);
    }

    /** Adds the values for these rewards to {@code sum}; returns whether the residual shrank by the given factor. */
    boolean addSolution(double[] rewards, double[] sum, double factor) {
        double scale = 0;
        for (double reward : rewards) {
            scale = Math.max(scale, Math.abs(reward));
        }
        Arrays.fill(residual, 0);
        for (int state = 0; state < residual.length; state++) {
            residual[state] = rewards[state] / scale + walk.mean(state, residual);
        }
        double before = dot(residual, residual);
        double after = iterate(before * factor * factor);
        if (after < before) {
            add(sum, scale, solution);
        }
        return after <= before * factor * factor;
    }

    /** Returns the square of the last residual's length. */
    private double iterate(double target) {
        Arrays.fill(solution, 0);
        System.arraycopy(residual, 0, direction, 0, residual.length);
        double rho = dot(shadow, residual);
        double left = dot(residual, residual);
        for (int iteration = 0; iteration < MOST_ITERATIONS && left > target; iteration++) {
            budget.checkpoint();
            apply(direction, directionImage);
            double alpha = rho / dot(shadow, directionImage);
            if (!Double.isFinite(alpha)) {
                break;
            }
            add(solution, alpha, direction);
            add(residual, -alpha, directionImage);
            apply(residual, residualImage);
            double square = dot(residualImage, residualImage);
            double omega = square == 0 ? 0 : dot(residualImage, residual) / square;
            double nextRho = 0;
            left = 0;
            for (int state = 0; state < residual.length; state++) {
                solution[state] += omega * residual[state];
                residual[state] -= omega * residualImage[state];
                nextRho += shadow[state] * residual[state];
                left += residual[state] * residual[state];
            }
            double beta = nextRho / rho * alpha / omega;
            rho = nextRho;
            for (int state = 0; state < direction.length; state++) {
                direction[state] = residual[state] + beta * (direction[state] - omega * directionImage[state]);
            }
        }
        return left;
    }

    /** What a sweep without rewards takes away from the values. */
    private void apply(double[] values, double[] image) {
        System.arraycopy(values, 0, image, 0, values.length);
        for (int state = 0; state < image.length; state++) {
            image[state] = walk.mean(state, image);
        }
        for (int state = 0; state < image.length; state++) {
            image[state] = values[state] - image[state];
        }
    }

    private static void add(double[] sum, double times, double[] vector) {
        for (int state = 0; state < sum.length; state++) {
            sum[state] += times * vector[state];
        }
    }

    private static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int state = 0; state < one.length; state++) {
            sum += one[state] * other[state];
        }
        return sum;
    }
}
