package dev.repscope.fleet;

import java.io.Serializable;

/** An input whose small summary is in a fleet's folder. {@code summary} is that file's name. */
public record StoredMatch(String input, String summary) implements Serializable {}
