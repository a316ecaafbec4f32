package dev.fewest.spark.internal.task;

import dev.fewest.api.Codec;
import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.spark.internal.run.Cursor;
import dev.fewest.spark.internal.run.Outbox;
import dev.fewest.spark.internal.run.Run;
import dev.fewest.spark.internal.run.Union;
import dev.fewest.spark.internal.ship.Shipment;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * The work on the layers of one problem. A pair's key is the number of its partition. This record travels with each task,
 * so it holds nothing of the driver's.
 */
public record Tasks(Shipment shipment, int width, int partitions) implements Serializable {
    /** The most that one task's outbox takes, with the room to sort it. */
    public long outboxBytes() {
        return 3L * Long.BYTES * Batches.capacity(partitions);
    }

    /** Candidates from states that the driver lists. */
    public List<Tuple2<Integer, Shard>> seeds(List<int[]> states, Shape shape) {
        Codec codec = Codec.packed(shape);
        long[] code = new long[width];
        Outbox outbox = new Outbox(width, width, partitions);
        for (int[] state : states) {
            codec.encode(state, code, 0);
            outbox.add(code, 0);
        }
        return outbox.drain().entrySet().stream()
                .map(run -> new Tuple2<>(run.getKey(), Shard.candidates(run.getValue(), 0)))
                .toList();
    }

    /** Candidates one move after the states, or one move before them. */
    public JavaPairRDD<Integer, Shard> neighbours(JavaPairRDD<Integer, Shard> layer, boolean backwards) {
        return layer.flatMapToPair(shard -> moves(codes(shard), backwards, 0));
    }

    /** Each move from the states as a double code, its end before its beginning, in the partition of its end. */
    public JavaPairRDD<Integer, Shard> arrivals(JavaPairRDD<Integer, Shard> layer) {
        return layer.flatMapToPair(shard -> moves(codes(shard), false, width));
    }

    /** The goals among the states, as candidates. */
    public JavaPairRDD<Integer, Shard> goals(JavaPairRDD<Integer, Shard> layer) {
        return layer.flatMapToPair(shard -> goalsIn(codes(shard)));
    }

    /** The beginnings of the {@linkplain #arrivals arrivals} that end in the states, as candidates. */
    public JavaPairRDD<Integer, Shard> origins(
            JavaPairRDD<Integer, Shard> layer, JavaPairRDD<Integer, Shard> arrivals) {
        return JavaPairRDD.fromJavaRDD(
                layer.zipPartitions(arrivals, (ends, moves) -> originsOf(codes(ends.next()), codes(moves.next()))));
    }

    /** Of each partition, one state that has a move to {@code target}, if any has. */
    public JavaRDD<int[]> parents(JavaPairRDD<Integer, Shard> layer, int[] target) {
        return layer.flatMap(shard -> {
            Problem problem = shipment.problem();
            Moves moves = new Moves(problem.rules());
            return atMostOne(new States(codes(shard), problem).find(state -> leadsTo(moves.from(state), target)));
        });
    }

    /** Of each partition, one state that is in both layers, if any is. */
    public JavaRDD<int[]> common(JavaPairRDD<Integer, Shard> one, JavaPairRDD<Integer, Shard> other) {
        return one.zipPartitions(other, (these, those) -> {
            States states = new States(codes(these.next()), shipment.problem());
            Union others = new Union(List.of(codes(those.next())));
            return atMostOne(states.find(state -> others.skipTo(states.code())));
        });
    }

    /** Runs the job that makes the layer. */
    public static Tally tally(JavaPairRDD<Integer, Shard> layer) {
        return layer.map(shard -> shard._2().tally()).collect().stream().reduce(Tally.NOTHING, Tally::plus);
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

    private Iterator<Tuple2<Integer, Shard>> goalsIn(Run run) {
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

    private Iterator<Tuple2<Integer, Shard>> originsOf(Run run, Run arrivals) {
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

    private static Run codes(Tuple2<Integer, Shard> shard) {
        return shard._2().codes();
    }

    private static boolean leadsTo(Moves moves, int[] target) {
        return IntStream.range(0, moves.size()).anyMatch(index -> Arrays.equals(moves.state(index), target));
    }

    private static Iterator<int[]> atMostOne(int @Nullable [] state) {
        return Stream.<int[]>ofNullable(state).iterator();
    }
}
