package dev.fewest.tables.internal.near;

/** Hashes the states of declared rules. The last move of each path is never made: only its hash is worked out. */
final class DeclaredHasher implements Hasher {
    private final Perimeter perimeter;
    private final StateHash hash;
    private final PrunedMoves backwards;
    private final SuccessorHashes successors;
    private final long[] code;
    private int[][] states = {};
    private int[][] choices = {};
    private int[] tried = {};

    DeclaredHasher(Perimeter perimeter, PrunedMoves backwards, StateHash hash) {
        this.perimeter = perimeter;
        this.backwards = backwards;
        this.hash = hash;
        successors = new SuccessorHashes(hash, hash.backwards, backwards.moves);
        code = new long[perimeter.space.words()];
    }

    @Override
    public long hash(int[] state) {
        return hash.of(state);
    }

    @Override
    public void spread(int[] state, int steps, Filter.Writer out) {
        out.add(hash(state));
        if (steps == 0) {
            return;
        }
        if (states.length < steps) {
            states = new int[steps][backwards.moves.slots()];
            choices = new int[steps][];
            tried = new int[steps];
        }
        states[0] = state;
        expand(0, backwards.moves.count(), out);
        // A loop, as the compiler spends half a second on unrolling a recursion.
        for (int level = 0; level >= 0; ) {
            if (level + 1 == steps || tried[level] == choices[level].length) {
                level--;
            } else {
                int move = choices[level][tried[level]++];
                if (enter(move, level)) {
                    expand(++level, move, out);
                }
            }
        }
    }

    /** Makes the move, and says whether it is legal and does not lead back into the perimeter. */
    private boolean enter(int move, int level) {
        if (!backwards.moves.isLegal(move, states[level])) {
            return false;
        }
        backwards.moves.apply(move, states[level], states[level + 1]);
        return level > 0 || perimeter.distance(perimeter.encode(states[1], code), 0) == perimeter.floor();
    }

    /** Adds the hashes after the moves that may follow the last one. */
    private void expand(int level, int lastMove, Filter.Writer out) {
        choices[level] = backwards.followers[lastMove];
        tried[level] = 0;
        for (int index = 0, count = successors.of(states[level], choices[level]); index < count; index++) {
            out.add(successors.hashes[index]);
        }
    }
}
