package dev.repscope.report.whatif;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repscope.findings.ShellCommand;
import dev.repscope.fleet.SummaryComparison;
import dev.repscope.report.OutputFolder;
import dev.repscope.report.chart.Figure;
import dev.repscope.report.chart.Fonts;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.Page;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Picture;
import dev.repscope.report.page.Section;
import dev.repscope.text.Json;
import dev.repscope.whatif.Comparison;
import dev.repscope.whatif.Sweep;
import dev.repscope.whatif.tune.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Writes the files of a what-if into a folder. Each method returns where its page will be, once committed. */
public final class WhatIfReport {
    public static final String TUNED_INI = "tuned.ini";

    // The files of each command.
    public static final List<String> OF_COMPARE = List.of("compare.html", "compare.png", CompareJson.NAME);
    public static final List<String> OF_SWEEP = List.of("sweep.html", "sweep.png", SweepCsv.NAME);
    public static final List<String> OF_TUNE =
            List.of("tune.html", "compare.png", CompareJson.NAME, TUNED_INI, GameEdits.NAME);

    private final OutputFolder folder;
    private final Consumer<String> warnings;

    public WhatIfReport(OutputFolder folder, Consumer<String> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    public Path write(Comparison comparison) throws IOException {
        folder.write(CompareJson.NAME, Json.document(CompareJson.of(comparison)));
        return write("compare.html", new ComparePage(comparison, overlay(comparison)).page());
    }

    public Path write(SummaryComparison comparison) throws IOException {
        if (Files.exists(folder.pathOf("compare.png"))) {
            warnings.accept(
                    "summaries hold no timeline, so " + folder.pathOf("compare.png") + " is from an earlier run");
        }
        folder.write(CompareJson.NAME, Json.document(CompareJson.of(comparison)));
        return write("compare.html", SummaryComparePage.of(comparison));
    }

    public Path write(Sweep sweep, boolean forExcel) throws IOException {
        SweepCsv.write(sweep, folder.open(SweepCsv.NAME), forExcel);
        Block picture = draw(
                "sweep.png",
                () -> sweep.axes().size() == 1 ? new SweepCurves(sweep).figure() : new SweepHeatMap(sweep).figure());
        Block shown = sweep.axes().size() > 1 && picture instanceof Picture heatMap ? heatMap.asShaded() : picture;
        return write("sweep.html", SweepPage.of(sweep, shown));
    }

    /** {@code proof} is the command that gives the promised figures again. */
    public Path write(Tuning tuning, ShellCommand proof) throws IOException {
        Comparison comparison = tuning.comparison();
        write(TUNED_INI, TunedIni.of(tuning));
        write(GameEdits.NAME, GameEdits.text(tuning));
        folder.write(CompareJson.NAME, Json.document(CompareJson.of(tuning)));
        List<Section> changes = List.of(ChangesSection.of(tuning, proof));
        return write("tune.html", new ComparePage(comparison, overlay(comparison)).page("tuned settings", changes));
    }

    private Block overlay(Comparison comparison) throws IOException {
        Block picture = draw("compare.png", () -> new Overlay(comparison).figure());
        return picture instanceof Picture drawn ? drawn.asFallback() : picture;
    }

    /** Returns the picture, or a note in its place if the machine cannot draw. */
    private Block draw(String name, Supplier<Figure> figure) throws IOException {
        if (!Fonts.areAvailable()) {
            warnings.accept(name + " was not drawn, because Java finds no font on this machine; " + Fonts.HOW_TO_INSTALL
                    + (Files.exists(folder.pathOf(name)) ? ". The one in the folder is from an earlier run" : ""));
            return new Paragraph("The PNG chart is missing, because the machine that wrote this page has no font.");
        }
        Picture picture = Picture.of(figure.get());
        folder.write(name, picture.png());
        return picture;
    }

    private void write(String name, String text) throws IOException {
        folder.write(name, text.getBytes(UTF_8));
    }

    private Path write(String name, Page page) throws IOException {
        write(name, page.html());
        return folder.pathOf(name);
    }
}
