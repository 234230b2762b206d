package dev.repscope.report.page;

import java.util.List;

/** A framed pair of columns, a narrow one and a wide one, which stack on a small screen. */
public record Card(List<Block> narrow, List<Block> wide) implements Block {}
