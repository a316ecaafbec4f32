package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;

/** A line of a file, for errors. An instance has no file here, since the host says where it came from. */
record FileLine(String file, long line) {
    static final FileLine INSTANCE = new FileLine("", 1);

    FileLine down(long lines) {
        return new FileLine(file, line + lines);
    }

    InputException fault(String message) {
        return new InputException(file.isEmpty() ? message : file + ":" + line + ": " + message);
    }

    int number(String word, String what, int min, int max) {
        String digits = min < 0 && word.startsWith("-") ? word.substring(1) : word;
        int value = isNumber(digits) && digits.length() < 10 ? Integer.parseInt(word) : Integer.MIN_VALUE;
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
