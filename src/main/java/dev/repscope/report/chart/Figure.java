package dev.repscope.report.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.io.function.Uncheck;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.Size2D;
import org.jfree.data.Range;

/**
 * One picture: a title, a line that says what it shows, and panels from the top down. Ask {@link Fonts#areAvailable}
 * before making one.
 */
public record Figure(String title, String summary, List<Panel> panels) {
    public static final int WIDTH = 1200;

    /** What is left for the data beside an axis of names, at a guess. */
    static final int NARROWEST_PLOT = 950;

    private static final int MARGIN = 20;
    private static final int GAP = 10;

    /** What the first and the last label of the lower axis need beside the plot. */
    static final int HALF_A_TICK_LABEL = 28;

    public byte[] png() {
        List<TextTitle> header =
                List.of(text(title, Fonts.title(), Palette.INK), text(summary, Fonts.text(), Palette.MUTED));
        int height = 2 * GAP
                + header.stream().mapToInt(Figure::heightOf).sum()
                + panels.stream().mapToInt(panel -> panel.heightPixels() + GAP).sum();
        BufferedImage image = new BufferedImage(WIDTH, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = graphicsOf(image);
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, WIDTH, height);
        int top = GAP;
        for (TextTitle text : header) {
            int textHeight = heightOf(text);
            text.draw(g, row(top, textHeight));
            top += textHeight;
        }
        alignSharedAxes(g);
        for (Panel panel : panels) {
            panel.chart().draw(g, row(top + GAP, panel.heightPixels()));
            top += GAP + panel.heightPixels();
        }
        g.dispose();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        // Given a plain stream, ImageIO would go through a temporary file.
        Uncheck.run(() -> ImageIO.write(image, "png", new MemoryCacheImageOutputStream(png)));
        return png.toByteArray();
    }

    static TextTitle text(String text, Font font, Color colour) {
        TextTitle title = new TextTitle(text, font);
        title.setPaint(colour);
        title.setHorizontalAlignment(HorizontalAlignment.LEFT);
        title.setTextAlignment(HorizontalAlignment.LEFT);
        return title;
    }

    /** Also breaks the text into lines, without which it would draw nothing. */
    private static int heightOf(TextTitle text) {
        Graphics2D g = graphicsOf(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB));
        Size2D size = text.arrange(g, new RectangleConstraint(new Range(0, WIDTH - 2 * MARGIN), new Range(0, WIDTH)));
        g.dispose();
        return (int) Math.ceil(size.height);
    }

    private static Graphics2D graphicsOf(BufferedImage image) {
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        return g;
    }

    /** Panels over the same range start at the same pixel, so that the eye can run down a moment. */
    private void alignSharedAxes(Graphics2D g) {
        for (Panel panel : panels) {
            AxisSpace widest = new AxisSpace();
            widest.setLeft(HALF_A_TICK_LABEL);
            for (Panel other : panels) {
                XYPlot plot = other.plot();
                if (plot.getDomainAxis()
                        .getRange()
                        .equals(panel.plot().getDomainAxis().getRange())) {
                    Rectangle2D area = row(0, Short.MAX_VALUE);
                    widest.ensureAtLeast(plot.getRangeAxis().reserveSpace(g, plot, area, RectangleEdge.LEFT, null));
                }
            }
            panel.plot().setFixedRangeAxisSpace(widest);
        }
    }

    private static Rectangle2D row(int top, int height) {
        return new Rectangle2D.Double(MARGIN, top, WIDTH - 2 * MARGIN, height);
    }
}
