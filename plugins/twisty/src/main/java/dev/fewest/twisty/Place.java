package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;

/** A line of a file, for errors. An instance has no file here, since the host says where it came from. */
record Place(String file, long line) {
    static final Place INSTANCE = new Place("", 1);

    Place down(long lines) {
        return new Place(file, line + lines);
    }

    InputException fault(String message) {
        return new InputException(file.isEmpty() ? message : file + ":" + line + ": " + message);
    }

    int number(String word, String what, int min, int max) {
        int value = isNumber(word) && word.length() < 10 ? Integer.parseInt(word) : -1;
        if (value < min || value > max) {
            throw fault(Excerpt.quoted(word) + " cannot be " + what + ": use a number from " + min + " to " + max);
        }
        return value;
    }

    static boolean isNumber(String word) {
        for (int at = 0; at < word.length(); at++) {
            if (word.charAt(at) < '0' || word.charAt(at) > '9') {
                return false;
            }
        }
        return !word.isEmpty();
    }
}
