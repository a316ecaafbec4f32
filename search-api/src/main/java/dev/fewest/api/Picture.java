package dev.fewest.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A state drawn as labelled figures, for reports, and as lines of text, for terminals. Immutable.
 *
 * <p>Coordinates run right and down from the top left, in units of about one cell. Later figures cover earlier ones. A
 * figure that keeps its id from one state to the next glides there. A report keeps text at 11 pixels or more, so a
 * picture with labels fits a phone if it is at most 15 cells wide.
 *
 * @param figures the figures, back to front
 * @param links the lines between figures
 * @param lines the drawing for a terminal; if it is empty the state is printed instead
 * @param key the entries of the key: a box for a colour and its meaning, or text for a sentence
 * @param goal the goal as the puzzle wants it drawn; if it is empty a report draws a goal state
 */
public record Picture(
        double width,
        double height,
        List<Figure> figures,
        List<Link> links,
        List<String> lines,
        List<Figure> key,
        Optional<Picture> goal) {
    /** A figure's outline. More may be added. */
    public enum Form {
        /** A rectangle with slightly rounded corners. */
        BOX,
        /** A rectangle with fully rounded ends; a circle if it is square. */
        PILL,
        /** No outline and no fill: only the label, in the page's own ink. */
        TEXT
    }

    /** Copies the lists. A {@link #builder} is the easy way to make one. */
    public Picture {
        figures = List.copyOf(figures);
        links = List.copyOf(links);
        lines = List.copyOf(lines);
        key = List.copyOf(key);
    }

    /** Starts a picture of the given size. */
    public static Builder builder(double width, double height) {
        return new Builder(width, height);
    }

    /** Starts a picture with no size of its own, whose figures a report places by their links. */
    public static Builder network() {
        return new Builder(0, 0);
    }

    /** Whether it began as a {@link #network()}. */
    public boolean isNetwork() {
        return width == 0 && height == 0;
    }

    /**
     * One filled, labelled outline. Make it with {@link #box}, {@link #pill} or {@link #text}.
     *
     * @param id what identifies the figure from state to state
     * @param x the left edge
     * @param y the top edge
     * @param colour the fill, as {@code 0xRRGGBB}
     * @param label the text at the centre, or an empty string
     */
    public record Figure(
            String id, Form form, double x, double y, double width, double height, int colour, String label) {
        private static final int GREY = 0x9AA3AF;

        /** A grey box with no label. The id is unique in its picture. */
        public static Figure box(String id, double x, double y, double width, double height) {
            return new Figure(id, Form.BOX, x, y, width, height, GREY, "");
        }

        /** A grey pill with no label. The id is unique in its picture. */
        public static Figure pill(String id, double x, double y, double width, double height) {
            return new Figure(id, Form.PILL, x, y, width, height, GREY, "");
        }

        /** Text alone, such as the name of a slot, centred in these bounds. The id is unique in its picture. */
        public static Figure text(String id, double x, double y, double width, double height, String text) {
            return new Figure(id, Form.TEXT, x, y, width, height, GREY, text);
        }

        /** This figure, filled with the colour {@code 0xRRGGBB}. */
        public Figure coloured(int rgb) {
            return new Figure(id, form, x, y, width, height, rgb & 0xFFFFFF, label);
        }

        /** This figure, with plain text at its centre. */
        public Figure labelled(String text) {
            return new Figure(id, form, x, y, width, height, colour, text);
        }
    }

    /**
     * A labelled line between two figures. Make it with {@link #oneWay} or {@link #twoWay}. A report marks it as part of
     * a solution where its ids are the spellings of two states in a row, and its moves, if any, name the move between.
     *
     * @param from the id of the figure at which it begins
     * @param to the id of the figure at which it ends
     * @param label the text at its middle
     * @param isOneWay whether it has an arrowhead
     * @param moves the names that {@link #forMoves} gave
     */
    public record Link(String from, String to, String label, boolean isOneWay, List<String> moves) {
        /** An arrow. The label may be empty. */
        public static Link oneWay(String from, String to, String label) {
            return new Link(from, to, label, true, List.of());
        }

        /** A plain line. The label may be empty. */
        public static Link twoWay(String from, String to, String label) {
            return new Link(from, to, label, false, List.of());
        }

        /** This link, told from parallel ones by the names of its move forwards and, if it has one, backwards. */
        public Link forMoves(String... names) {
            return new Link(from, to, label, isOneWay, List.of(names));
        }
    }

    /** Collects a picture. */
    public static final class Builder {
        private final double width;
        private final double height;
        private final List<Figure> figures = new ArrayList<>();
        private final List<Link> links = new ArrayList<>();
        private final List<String> lines = new ArrayList<>();
        private final List<Figure> key = new ArrayList<>();
        private @Nullable Picture goal;

        private Builder(double width, double height) {
            this.width = width;
            this.height = height;
        }

        /** Adds a figure in front of the earlier ones. */
        public Builder add(Figure figure) {
            figures.add(figure);
            return this;
        }

        /** Joins two figures. A link whose ends are not in the picture is not drawn. */
        public Builder link(Link link) {
            links.add(link);
            return this;
        }

        /** Adds a line to the drawing for terminals. */
        public Builder line(String text) {
            lines.add(text);
            return this;
        }

        /** Adds what the colour {@code 0xRRGGBB} means to the key under the picture. */
        public Builder key(int rgb, String meaning) {
            key.add(Figure.box(meaning, 0, 0, 1, 1).coloured(rgb).labelled(meaning));
            return this;
        }

        /** Adds a sentence to the key, such as how to read a label. */
        public Builder key(String sentence) {
            key.add(Figure.text(sentence, 0, 0, 1, 1, sentence));
            return this;
        }

        /** Draws the goal, for one that no single state shows well, as when it leaves some slots free. */
        public Builder goal(Picture drawing) {
            goal = drawing;
            return this;
        }

        /** Finishes the picture. */
        public Picture build() {
            return new Picture(width, height, figures, links, lines, key, Optional.ofNullable(goal));
        }
    }
}
