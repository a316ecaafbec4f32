package dev.fewest.twisty;

/** A named move, so many times; backwards if the amount is negative. */
record Power(String name, int amount) {
    /** How cubing.js names the megaminx's {@code R++} and the clock's {@code U1+} in a definition. */
    static final String PLUS_PLUS = "_PLUSPLUS_";

    static final String PLUS = "_PLUS_";

    /** As in {@code R}, {@code R2'} or {@code R--}. */
    String spelling() {
        String times = Math.abs(amount) == 1 ? "" : Integer.toString(Math.abs(amount));
        if (name.endsWith(PLUS_PLUS)) {
            return name.replace(PLUS_PLUS, times + (amount < 0 ? "--" : "++"));
        }
        if (name.endsWith(PLUS)) {
            return name.replace(PLUS, Math.abs(amount) + (amount < 0 ? "-" : "+"));
        }
        return name.endsWith("'") && amount == -1
                ? name.substring(0, name.length() - 1)
                : name + times + (amount < 0 ? "'" : "");
    }
}
