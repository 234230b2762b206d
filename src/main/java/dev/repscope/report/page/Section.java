package dev.repscope.report.page;

import java.util.List;

/** A titled part of the page, with its entry in the navigation. */
public record Section(String id, String title, List<Block> blocks) {}
