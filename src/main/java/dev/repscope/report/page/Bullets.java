package dev.repscope.report.page;

import java.util.List;

/** A titled list of sentences, which is left out when it has none. */
public record Bullets(String title, List<String> items) implements Block {}
