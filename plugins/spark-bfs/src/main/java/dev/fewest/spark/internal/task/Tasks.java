package dev.fewest.spark.internal.task;

import dev.fewest.api.Codec;
import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.spark.internal.run.Cursor;
import dev.fewest.spark.internal.run.Run;
import dev.fewest.spark.internal.run.Union;
import dev.fewest.spark.internal.ship.Shipment;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The work on one partition, for one problem. A pair's key is the number of its partition. */
public record Tasks(Shipment shipment, int width, int partitions) implements Serializable {
    /** The most that one task's outbox takes, with the room to sort it. */
    public long outboxBytes() {
        return 3L * Long.BYTES * Batches.capacity(partitions);
    }

    /** Candidates from states that the driver lists. */
    public List<Tuple2<Integer, Shard>> seeds(List<int[]> states, Shape shape) {
        Codec codec = Codec.packed(shape);
        long[] code = new long[width];
        Iterator<int[]> remaining = states.iterator();
        List<Tuple2<Integer, Shard>> batches = new ArrayList<>();
        new Batches(width, width, partitions, outbox -> {
                    if (!remaining.hasNext()) {
                        return -1;
                    }
                    codec.encode(remaining.next(), code, 0);
                    outbox.add(code, 0);
                    return 0;
                })
                .forEachRemaining(batches::add);
        return batches;
    }

    /** Candidates one move after the states, or one move before them. */
    public Iterator<Tuple2<Integer, Shard>> neighbours(Run run, boolean backwards) {
        return moves(run, backwards, 0);
    }

    /** Each move from the states as a double code, its end before its beginning, in the partition of its end. */
    public Iterator<Tuple2<Integer, Shard>> arrivals(Run run) {
        return moves(run, false, width);
    }

    /** The far end of each move, followed by so many words of its near end. */
    private Iterator<Tuple2<Integer, Shard>> moves(Run run, boolean backwards, int nearWords) {
        Problem problem = shipment.problem();
        Predecessors predecessors = backwards ? problem.predecessors().orElseThrow() : null;
        Codec codec = Codec.packed(problem.rules().shape());
        States states = new States(run, problem);
        Moves moves = new Moves(problem.quickRules());
        long[] code = new long[width + nearWords];
        return new Batches(code.length, width, partitions, outbox -> {
            if (!states.advance()) {
                return -1;
            }
            System.arraycopy(states.code(), 0, code, width, nearWords);
            Moves next = predecessors == null ? moves.from(states.state()) : moves.into(states.state(), predecessors);
            for (int index = 0; index < next.size(); index++) {
                codec.encode(next.state(index), code, 0);
                outbox.add(code, 0);
            }
            return next.size();
        });
    }

    /** The goals among the states, as candidates. */
    public Iterator<Tuple2<Integer, Shard>> goals(Run run) {
        Problem problem = shipment.problem();
        States states = new States(run, problem);
        return new Batches(width, width, partitions, outbox -> {
            if (states.find(problem::isGoal) == null) {
                return -1;
            }
            outbox.add(states.code(), 0);
            return 0;
        });
    }

    /** The beginnings of the {@linkplain #arrivals arrivals} that end in the states, as candidates. */
    public Iterator<Tuple2<Integer, Shard>> origins(Run run, Run arrivals) {
        Cursor ends = new Cursor(run);
        Union moves = new Union(List.of(arrivals));
        Pulse pulse = new Pulse();
        return new Batches(width, width, partitions, outbox -> {
            pulse.run();
            if (!ends.advance()) {
                return -1;
            }
            int found = 0;
            for (; moves.skipTo(ends.code()); moves.advance()) {
                outbox.add(moves.least(), width);
                found++;
            }
            return found;
        });
    }

    /** One of the states that has a move to {@code target}, if any has. */
    public Iterator<int[]> parent(Run run, int[] target) {
        Problem problem = shipment.problem();
        Moves moves = new Moves(problem.rules());
        return atMostOne(new States(run, problem).find(state -> leadsTo(moves.from(state), target)));
    }

    /** One state that is in both runs, if any is. */
    public Iterator<int[]> common(Run one, Run other) {
        States states = new States(one, shipment.problem());
        Union others = new Union(List.of(other));
        return atMostOne(states.find(state -> others.skipTo(states.code())));
    }

    private static boolean leadsTo(Moves moves, int[] target) {
        return IntStream.range(0, moves.size()).anyMatch(index -> Arrays.equals(moves.state(index), target));
    }

    private static Iterator<int[]> atMostOne(int @Nullable [] state) {
        return Stream.<int[]>ofNullable(state).iterator();
    }
}
