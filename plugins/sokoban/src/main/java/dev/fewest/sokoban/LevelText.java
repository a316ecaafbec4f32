package dev.fewest.sokoban;

import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads one level in XSB, with its rows on lines or between bars, and with or without run lengths. */
final class LevelText {
    static final int MAX_SIDE = 100;

    /** Other spellings of squares, and under each the usual one. */
    private static final String ALIASES = "-_\u00a0pPbB";

    private static final String MEANINGS = "   @+$*";
    private static final Pattern ROW_END = Pattern.compile("[|/]?\\R|[|/]");
    private static final Pattern COMMENT = Pattern.compile("(?<!\\h)\\h*+(;.*|$)", Pattern.MULTILINE);

    private LevelText() {}

    static Level read(String text) {
        List<String> rows = rows(text);
        int width = rows.stream().mapToInt(String::length).max().orElse(0);
        if (width == 0) {
            throw new InputException("the level is empty: give its rows, such as \"#####|#@$.#|#####\"");
        }
        if (width > MAX_SIDE || rows.size() > MAX_SIDE) {
            throw new InputException("the level has " + rows.size() + " rows and " + width
                    + " columns, over the limit of " + MAX_SIDE + " each way");
        }
        Level level = new Level(width, rows.size());
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                int square = row * width + column;
                int symbol = rows.get(row).codePointAt(column);
                int marks = marksOf(symbol);
                if (marks < 0) {
                    throw new InputException(noSquare(symbol, " at " + level.place(square)));
                }
                level.toggle(square, marks);
            }
        }
        checkPieces(level);
        return level;
    }

    /** The marks of the square that a character stands for, or -1. */
    static int marksOf(int symbol) {
        int alias = ALIASES.indexOf(symbol);
        return symbol == '?' ? -1 : Level.SYMBOLS.indexOf(alias < 0 ? symbol : MEANINGS.charAt(alias));
    }

    /** The text without comments and without spaces at the ends of its lines. */
    static String uncommented(String text) {
        return COMMENT.matcher(text).replaceAll("");
    }

    private static List<String> rows(String text) {
        String plain = RunLengths.expand(uncommented(text))
                .orElseThrow(() -> new InputException("the level's run lengths cannot be read: a count goes before"
                        + " a square or a bracketed group, as in 3#2(-$), and a title goes after a semicolon"));
        List<String> rows = new ArrayList<>(List.of(ROW_END.split(plain, -1)));
        while (!rows.isEmpty() && rows.get(rows.size() - 1).isBlank()) {
            rows.remove(rows.size() - 1);
        }
        return rows.stream().dropWhile(String::isBlank).toList();
    }

    /** The message for a character that stands for no square. */
    static String noSquare(int symbol, String place) {
        boolean visible = Character.isLetterOrDigit(symbol)
                || Character.getType(symbol) == Character.OTHER_SYMBOL
                || (symbol > ' ' && symbol < 0x7F);
        String name = visible ? "'" + Character.toString(symbol) + "'" : String.format("the character U+%04X", symbol);
        return (symbol == '\t' ? "the tab" : name) + place
                + " is not a square: use # for a wall, @ the player, $ a box, . a goal, * a box on a goal,"
                + " + the player on a goal, and a space, - or _ for floor";
    }

    private static void checkPieces(Level level) {
        int players = level.squaresWith(Level.PLAYER).length;
        if (players != 1) {
            throw new InputException(
                    players == 0
                            ? "the level has no player: mark one with @, or with + on a goal"
                            : "the level has " + players + " players: keep one, and put a blank line between levels");
        }
        int[] gaps = level.gaps();
        if (gaps.length > 0) {
            throw new InputException("the walls are not closed: the player could walk out at " + level.place(gaps[0]));
        }
        Level bare = level.undecorated();
        int boxes = bare.squaresWith(Level.BOX).length;
        int goals = bare.squaresWith(Level.GOAL).length;
        if (boxes > goals || (boxes == 0 && (goals > 0 || level.squaresWith(Level.BOX).length == 0))) {
            throw new InputException("the level has " + boxes + (boxes == 1 ? " box and " : " boxes and ") + goals
                    + (goals == 1 ? " goal" : " goals") + " within its walls: it needs a box, and a goal for each");
        }
    }
}
