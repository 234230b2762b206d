package dev.repscope.report.chart;

import java.awt.Color;
import java.util.List;

/** Okabe and Ito's colours, which colour-blind readers can tell apart, and the greys around them. */
public final class Palette {
    public static final Color BLUE = new Color(0x0072B2);
    public static final Color VERMILION = new Color(0xD55E00);
    public static final Color GREEN = new Color(0x009E73);
    public static final Color ORANGE = new Color(0xE69F00);
    public static final Color PURPLE = new Color(0xCC79A7);
    public static final Color SKY = new Color(0x56B4E9);

    /** In the order in which series take them. */
    public static final List<Color> SERIES = List.of(BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY);

    public static final Color INK = new Color(0x1C2128);
    public static final Color MUTED = new Color(0x57606A);

    /** For the rest, when there are more series than colours. */
    public static final Color OTHER = new Color(0xAFB6BE);

    static final Color BAND = new Color(0xD8DDE3);
    static final Color GRID = new Color(0xE6E9ED);

    private Palette() {}

    /** The colour of the series at this place, from 0. */
    public static Color series(int index) {
        return index < SERIES.size() ? SERIES.get(index) : OTHER;
    }
}
