package dev.repscope.report.page;

import java.util.List;

/** A titled list of names and values. */
public record Facts(String title, List<Fact> facts) implements Block {
    /** {@code aside} follows the value in a lighter type, and may be empty. */
    public record Fact(String name, String value, String aside) {
        public Fact(String name, String value) {
            this(name, value, "");
        }
    }
}
