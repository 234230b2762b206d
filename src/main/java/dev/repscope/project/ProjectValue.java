package dev.repscope.project;

/**
 * The value of a field or of a member's setting.
 *
 * @param source {@code FILE:LINE}, {@code FILE}, {@code default} or {@code assumed}
 */
record ProjectValue(Object value, String source, Basis basis) {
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

    static ProjectValue stated(Object value, String place) {
        return new ProjectValue(value, place, Basis.STATED);
    }

    static ProjectValue byDefault(Object value) {
        return new ProjectValue(value, DEFAULT, Basis.DEFAULT);
    }

    static ProjectValue usual(Object value) {
        return new ProjectValue(value, DEFAULT, Basis.USUAL);
    }

    static ProjectValue doubtful(Object value) {
        return new ProjectValue(value, ASSUMED, Basis.DOUBTFUL);
    }
}
