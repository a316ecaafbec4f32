package dev.fewest.tables.internal.near;

/** Hashes the states of declared rules. The last move of each path is never made: only its hash is worked out. */
final class DeclaredHasher implements Hasher {
    private final Core core;
    private final HashedMoves backwards;
    private final long[] code;
    private int[][] followers = {};
    private int[][] states = {};

    DeclaredHasher(Core core, HashedMoves backwards) {
        this.core = core;
        this.backwards = backwards;
        code = new long[core.space.words()];
    }

    @Override
    public long hash(int[] state) {
        return backwards.hash(state);
    }

    @Override
    public void spread(int[] state, int steps, Filter.Writer out) {
        if (states.length <= steps) {
            states = new int[steps + 1][backwards.moves.slots()];
            followers = steps == 0 ? followers : backwards.followers();
        }
        states[0] = state;
        long hash = hash(states[0]);
        out.add(hash);
        if (steps > 0) {
            descend(hash, backwards.moves.count(), 0, steps, out);
        }
    }

    private void descend(long hash, int last, int level, int steps, Filter.Writer out) {
        int[] state = states[level];
        if (level + 1 == steps) {
            finish(hash, followers[last], state, out);
            return;
        }
        for (int move : followers[last]) {
            if (backwards.moves.isLegal(move, state)) {
                backwards.moves.apply(move, state, states[level + 1]);
                if (level > 0 || !isInCore(states[1])) {
                    long next = hash + backwards.change(move, state);
                    out.add(next);
                    descend(next, move, level + 1, steps, out);
                }
            }
        }
    }

    private void finish(long hash, int[] moves, int[] state, Filter.Writer out) {
        for (int move : moves) {
            if (backwards.moves.isLegal(move, state)) {
                out.add(hash + backwards.change(move, state));
            }
        }
    }

    private boolean isInCore(int[] state) {
        core.space.codec().encode(state, code, 0);
        return core.distance(code, 0) < core.floor();
    }
}
