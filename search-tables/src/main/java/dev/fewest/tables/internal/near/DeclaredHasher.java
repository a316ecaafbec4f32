package dev.fewest.tables.internal.near;

/** Hashes the states of declared rules. The last move of each path is never made: only its hash is worked out. */
final class DeclaredHasher implements Hasher {
    private final Core core;
    private final HashedMoves backwards;
    private final Children children;
    private final long[] code;
    private int[][] followers = {};
    private int[][] states = {};
    private long[] hashes = {};
    private int[][] choices = {};
    private int[] tried = {};

    DeclaredHasher(Core core, HashedMoves backwards) {
        this.core = core;
        this.backwards = backwards;
        children = new Children(backwards);
        code = new long[core.space.words()];
    }

    @Override
    public long hash(int[] state) {
        return backwards.hash(state);
    }

    @Override
    public void spread(int[] state, int steps, Filter.Writer out) {
        long hash = hash(state);
        out.add(hash);
        if (steps == 0) {
            return;
        }
        if (states.length < steps) {
            followers = backwards.followers();
            states = new int[steps][backwards.moves.slots()];
            hashes = new long[steps];
            choices = new int[steps][];
            tried = new int[steps];
        }
        states[0] = state;
        hashes[0] = hash;
        choices[0] = followers[backwards.moves.count()];
        tried[0] = 0;
        // A loop, as the compiler spends half a second on unrolling a recursion.
        for (int level = 0; level >= 0; ) {
            if (level + 1 == steps) {
                finish(hashes[level], choices[level], states[level], out);
                level--;
            } else if (tried[level] == choices[level].length) {
                level--;
            } else if (enter(choices[level][tried[level]++], level)) {
                out.add(hashes[++level]);
            }
        }
    }

    /** Sets up the next level after the move, unless that is illegal or leads back into the core. */
    private boolean enter(int move, int level) {
        if (!backwards.moves.isLegal(move, states[level])) {
            return false;
        }
        backwards.moves.apply(move, states[level], states[level + 1]);
        hashes[level + 1] = hashes[level] + backwards.change(move, states[level]);
        choices[level + 1] = followers[move];
        tried[level + 1] = 0;
        return level > 0 || !isInCore(states[1]);
    }

    private void finish(long hash, int[] moves, int[] state, Filter.Writer out) {
        for (int index = 0, count = children.of(state, hash, moves); index < count; index++) {
            out.add(children.hashes[index]);
        }
    }

    private boolean isInCore(int[] state) {
        core.space.codec().encode(state, code, 0);
        return core.distance(code, 0) < core.floor();
    }
}
