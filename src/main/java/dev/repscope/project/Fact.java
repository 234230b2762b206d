package dev.repscope.project;

/**
 * The value of a field or of a member's setting.
 *
 * @param source {@code FILE:LINE}, {@code FILE}, {@code default} or {@code assumed}
 */
record Fact(Object value, String source, Basis basis) {
    static final String DEFAULT = "default";
    static final String ASSUMED = "assumed";

    enum Basis {
        /** The project's code or a Blueprint gives it. */
        STATED,
        /** No class up to the engine's own changes it. */
        DEFAULT,
        /** The engine's default as a rule, but one that differs between releases or between actors. */
        USUAL,
        /** The project gave it, and then something that cannot be applied may have changed it. */
        DOUBTFUL
    }

    static Fact stated(Object value, String place) {
        return new Fact(value, place, Basis.STATED);
    }

    static Fact byDefault(Object value) {
        return new Fact(value, DEFAULT, Basis.DEFAULT);
    }

    static Fact usual(Object value) {
        return new Fact(value, DEFAULT, Basis.USUAL);
    }

    static Fact doubtful(Object value) {
        return new Fact(value, ASSUMED, Basis.DOUBTFUL);
    }
}
