package dev.fewest.sokoban;

import dev.fewest.api.*;
import dev.fewest.api.engine.*;
import java.util.List;

/** A user's plugins of the first release, whose names, option and package the project took later. */
public final class Namesakes {
    public static final class Sokoban implements Puzzle {
        @Override
        public String name() {
            return "sokoban";
        }

        @Override
        public Problem parse(Source source) {
            Rules stuck = new Rules() {
                @Override
                public Shape shape() {
                    return Shape.of(2);
                }

                @Override
                public void moves(int[] state, Moves moves) {}

                @Override
                public String moveName(int[] state, int move) {
                    return "none";
                }
            };
            return Problem.builder(this, source, stuck).start(0).goal(1).build();
        }

        @Override
        public List<Source> examples() {
            return List.of(Source.of("x"));
        }
    }

    public static final class Beam implements SearchEngine {
        private static final Option PRUNING = Option.of("pruning", "HOW", "How hard to prune.");

        @Override
        public String name() {
            return "beam";
        }

        @Override
        public boolean isOptimal() {
            return false;
        }

        @Override
        public List<Option> options() {
            return List.of(PRUNING);
        }

        @Override
        public Outcome search(Problem problem, SearchContext context) {
            return Outcome.stopped("pruning " + context.options().text(PRUNING), 0);
        }
    }
}
