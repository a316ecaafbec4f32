package dev.fewest.twisty.cube;

import static dev.fewest.twisty.cube.LayerTurn.FACES;

import dev.fewest.api.InputException;
import dev.fewest.api.Shape;
import dev.fewest.api.declared.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A cube as pieces with orientations. Its anchor stays still, so that there is one solved state however it is held: the
 * six centres if the size is odd, and else the corner at D L B. Every other place is a slot, whose value is
 * {@code piece * twists + orientation}; centre pieces of one colour are one piece. A scheme gives each face's colour.
 */
final class Cubies {
    private static final int D = 3;

    /** Orientations count from the sticker on U or D, or else from that on F or B. By face. */
    private static final int[] RANK = {0, 2, 1, 0, 2, 1};

    /** Places that exchange pieces. {@code looks} gives, for each value, the faces to which its stickers belong. */
    private record PieceSet(int twists, List<String> looks) {}

    private record Slot(List<Integer> stickers, int orbit, PieceSet set) {}

    private final Stickers stickers;
    private final List<Slot> slots = new ArrayList<>();
    private final List<Integer> anchor = new ArrayList<>();
    private final int[] slotOf;
    private final String faces;

    Cubies(Stickers stickers) {
        this.stickers = stickers;
        faces = Stickers.recoloured(stickers.solved(), Stickers.COLOURS, FACES);
        slotOf = new int[stickers.count()];
        int[] orbits = orbits();
        Map<Integer, List<Integer>> places = new TreeMap<>();
        for (int sticker = 0; sticker < slotOf.length; sticker++) {
            int place = (stickers.layer(0, sticker) * 8 + stickers.layer(1, sticker)) * 8 + stickers.layer(2, sticker);
            places.computeIfAbsent(place, key -> new ArrayList<>()).add(sticker);
        }
        Map<Integer, PieceSet> sets = new TreeMap<>();
        for (List<Integer> place : places.values()) {
            // The two stickers of a wing are in different orbits, which is why it cannot flip.
            place.sort(
                    Comparator.<Integer>comparingInt(at -> orbits[at]).thenComparingInt(at -> RANK[stickers.face(at)]));
            if (place.size() == 3
                    && !Stickers.areClockwise(
                            stickers.face(place.get(0)), stickers.face(place.get(1)), stickers.face(place.get(2)))) {
                Collections.swap(place, 1, 2);
            }
            if (isAnchor(place.get(0))) {
                anchor.addAll(place);
                continue;
            }
            int twists = orbits[place.get(0)] == orbits[place.get(place.size() - 1)] ? place.size() : 1;
            PieceSet set = sets.computeIfAbsent(orbits[place.get(0)], key -> new PieceSet(twists, new ArrayList<>()));
            String look = read(faces, place);
            for (int twist = set.looks.contains(look) ? twists : 0; twist < twists; twist++) {
                set.looks.add(look.substring(twist) + look.substring(0, twist));
            }
            slots.add(new Slot(place, orbits[place.get(0)], set));
        }
        slots.sort(Comparator.comparingInt(Slot::orbit));
        for (int slot = 0; slot < slots.size(); slot++) {
            for (int sticker : slots.get(slot).stickers) {
                slotOf[sticker] = slot;
            }
        }
    }

    /** For each sticker, the first place to which it can be turned. */
    private int[] orbits() {
        char[] numbered = new char[stickers.count()];
        int[] orbits = new int[numbered.length];
        for (int sticker = 0; sticker < numbered.length; sticker++) {
            numbered[sticker] = (char) sticker;
            orbits[sticker] = sticker;
        }
        for (String held : stickers.rotations(new String(numbered))) {
            for (int sticker = 0; sticker < orbits.length; sticker++) {
                orbits[sticker] = Math.min(orbits[sticker], held.charAt(sticker));
            }
        }
        return orbits;
    }

    /** The layer, counted from this face, that no move of the rules takes along. */
    int stillLayer(int face) {
        return stickers.size() % 2 == 1 ? stickers.size() / 2 + 1 : face < D ? stickers.size() : 1;
    }

    private boolean isAnchor(int sticker) {
        int still = 0;
        for (int face = 0; face < D; face++) {
            still += stickers.layer(face, sticker) == stillLayer(face) ? 1 : 0;
        }
        return still == (stickers.size() % 2 == 1 ? 2 : 3);
    }

    private static String read(String cube, List<Integer> place) {
        StringBuilder look = new StringBuilder();
        for (int sticker : place) {
            look.append(cube.charAt(sticker));
        }
        return look.toString();
    }

    Shape shape() {
        return Shape.of(slots.stream().mapToInt(slot -> slot.set.looks.size()).toArray());
    }

    void declare(LayerTurn turn, Move.Builder move) {
        for (int source = 0; source < slots.size(); source++) {
            Slot from = slots.get(source);
            int landing = stickers.after(turn, from.stickers.get(0));
            int twists = from.set.twists;
            int by = twists - slots.get(slotOf[landing]).stickers.indexOf(landing);
            int[] map = new int[from.set.looks.size()];
            for (int value = 0; value < map.length; value++) {
                map[value] = value - value % twists + (value + by) % twists;
            }
            move.copy(slotOf[landing], source, map);
        }
    }

    /** The scheme that the anchor sets. A corner shows three colours, and those opposite are taken to be the usual ones. */
    String scheme(String cube) {
        char[] scheme = new char[FACES.length()];
        for (int sticker : anchor) {
            int face = stickers.face(sticker);
            scheme[face] = cube.charAt(sticker);
            if (stickers.size() % 2 == 0) {
                scheme[Stickers.opposite(face)] =
                        Stickers.COLOURS.charAt(Stickers.opposite(Stickers.COLOURS.indexOf(scheme[face])));
            }
        }
        return new String(scheme);
    }

    /** Throws {@link InputException}, with the cause, unless turns can make this cube. */
    int[] state(String cube) {
        String scheme = scheme(cube);
        for (char colour : Stickers.COLOURS.toCharArray()) {
            int count = Stickers.count(cube, colour);
            if (count != cube.length() / scheme.length()) {
                throw misread(count + " stickers are " + name(colour) + ", not " + cube.length() / scheme.length());
            }
        }
        if (!Stickers.COLOURS.chars().allMatch(colour -> scheme.indexOf(colour) >= 0)) {
            throw misread(
                    stickers.size() % 2 == 1
                            ? "two centres have one colour"
                            : "no corner has the colours of that at DLB");
        }
        String recoloured = Stickers.recoloured(cube, scheme, FACES);
        int[] state = new int[slots.size()];
        for (int at = 0; at < state.length; at++) {
            Slot slot = slots.get(at);
            state[at] = slot.set.looks.indexOf(read(recoloured, slot.stickers));
            if (state[at] < 0) {
                throw misread(
                        name(slot) + " shows " + read(cube, slot.stickers) + ", which no piece does in that order");
            }
        }
        Optional<String> fault = fault(state);
        if (fault.isPresent()) {
            throw new InputException(fault.get() + ": check the stickers, or take the cube apart");
        }
        return state;
    }

    private static String name(char colour) {
        return colour + " (or " + FACES.charAt(Stickers.COLOURS.indexOf(colour)) + ")";
    }

    private String name(Slot slot) {
        return List.of("a centre piece", "an edge", "the corner").get(slot.stickers.size() - 1) + " at "
                + read(faces, slot.stickers);
    }

    private static InputException misread(String cause) {
        return new InputException(
                cause + ": list the faces in the order U R F D L B, each row by row as the unfolded cube shows it");
    }

    /** Why no turns can make this state, by the laws of the cube. */
    Optional<String> fault(int[] state) {
        int swaps = 0;
        for (int first = 0, end = 0; first < state.length; first = end) {
            PieceSet set = slots.get(first).set;
            while (end < state.length && slots.get(end).orbit == slots.get(first).orbit) {
                end++;
            }
            int[] copies = new int[set.looks.size() / set.twists];
            int twist = 0;
            for (int slot = first; slot < end; slot++) {
                if (++copies[state[slot] / set.twists] > (end - first) / copies.length) {
                    return Optional.of(name(slots.get(slot)) + " repeats another piece, so one is missing");
                }
                twist += state[slot];
                for (int earlier = first; set.twists > 1 && earlier < slot; earlier++) {
                    swaps += state[earlier] > state[slot] ? 1 : 0;
                }
            }
            if (twist % set.twists != 0) {
                return Optional.of((set.twists == 3 ? "a corner is twisted" : "an edge is flipped")
                        + " in place, which no turns can do");
            }
        }
        return swaps % 2 == 1 && stickers.size() % 2 == 1
                ? Optional.of("two edges or two corners have changed places, which no turns can do")
                : Optional.empty();
    }

    String cube(int[] state, String scheme) {
        char[] cube = faces.toCharArray();
        for (int at = 0; at < state.length; at++) {
            Slot slot = slots.get(at);
            for (int side = 0; side < slot.stickers.size(); side++) {
                cube[slot.stickers.get(side)] = slot.set.looks.get(state[at]).charAt(side);
            }
        }
        return Stickers.recoloured(new String(cube), FACES, scheme);
    }
}
