package dev.fewest.psvn;

/** What a rule or a goal says of one position. A starred term on the left is a promise, and no test. */
record Term(int position, Domain domain, Token token, boolean starred, int value) {
    boolean isVariable() {
        return value == Domain.NO_VALUE;
    }

    /** Variables of one name in different domains are different. */
    String variable() {
        return token.key() + " " + domain.name();
    }
}
