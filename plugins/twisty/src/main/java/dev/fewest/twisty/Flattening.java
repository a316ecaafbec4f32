package dev.fewest.twisty;

import dev.fewest.twisty.MoveBook.Power;
import java.util.ArrayList;
import java.util.List;

/** Works a sequence out as its moves, one by one. */
record Flattening(MoveBook book) implements Algorithm.Algebra<List<Power>> {
    private static final int MOST_MOVES = 100_000;

    @Override
    public boolean knows(String word) {
        return book.find(word) != null;
    }

    @Override
    public List<Power> move(String word) {
        return List.of(book.read(word, Place.INSTANCE));
    }

    @Override
    public List<Power> nothing() {
        return List.of();
    }

    @Override
    public List<Power> then(List<Power> first, List<Power> second) {
        List<Power> both = room((long) first.size() + second.size());
        both.addAll(first);
        both.addAll(second);
        return both;
    }

    @Override
    public List<Power> power(List<Power> base, int exponent) {
        List<Power> once = exponent < 0 ? new ArrayList<>() : base;
        for (int at = base.size() - 1; exponent < 0 && at >= 0; at--) {
            Power move = base.get(at);
            once.add(new Power(move.name(), -move.amount(), move.transform().power(-1)));
        }
        List<Power> all = room((long) base.size() * Math.abs(exponent));
        for (int count = base.isEmpty() ? 0 : Math.abs(exponent); count > 0; count--) {
            all.addAll(once);
        }
        return all;
    }

    private static List<Power> room(long moves) {
        if (moves > MOST_MOVES) {
            throw Place.INSTANCE.fault("the sequence is past the limit of " + MOST_MOVES + " moves: shorten it");
        }
        return new ArrayList<>((int) moves);
    }
}
