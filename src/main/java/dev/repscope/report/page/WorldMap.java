package dev.repscope.report.page;

/** The match from above. It follows the selection, so its page needs a {@link SelectionBar}. */
public record WorldMap(String json) implements Block {}
