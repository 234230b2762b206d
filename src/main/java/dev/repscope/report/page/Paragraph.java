package dev.repscope.report.page;

/** A sentence or two. */
public record Paragraph(String text) implements Block {}
