package dev.repscope.report.page;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The style and the script that every page carries: the only text in it that is not escaped. */
public final class Assets {
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";

    private Assets() {}

    public static String style() {
        return read(UPLOT + "dist/uPlot.min.css", "page.css", "tables.css", "charts.css", "selection.css");
    }

    /** With its licence, which asks to go wherever it does. */
    public static String library() {
        return "/*\n" + read(UPLOT + "LICENSE") + "*/\n" + read(UPLOT + "dist/uPlot.iife.min.js");
    }

    public static String script() {
        return Modules.joined("scripts/main.js", Assets::readOne);
    }

    private static String read(String... names) {
        return Stream.of(names).map(Assets::readOne).collect(Collectors.joining("\n"));
    }

    private static String readOne(String name) {
        try (InputStream in = Objects.requireNonNull(Assets.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
