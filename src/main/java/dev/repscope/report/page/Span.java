package dev.repscope.report.page;

import org.jspecify.annotations.Nullable;

/** A piece of text, which may be a link. */
public record Span(String text, @Nullable SelectionLink link) {
    public Span(String text) {
        this(text, null);
    }
}
