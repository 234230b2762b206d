package dev.repscope.report.page;

/** A place that the script fills for each selection, by its {@code id}. Until then it has {@code text}, which may be empty. */
public record Live(String id, String text) implements Block {
    public Live(String id) {
        this(id, "");
    }
}
