package dev.repscope.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.SystemUtils;

/** Shows a page through the system's own opener. Java's {@code Desktop} refuses to, in a headless program. */
final class Browser {
    /** An opener that finds no browser says so at once. One that finds it may stay until the browser closes. */
    private static final int PATIENCE_SECONDS = 2;

    private Browser() {}

    /** Only warns of a failure, since the page is written and the exit code is about the match. */
    static void show(Path page, Terminal terminal) {
        ProcessBuilder opener = openerOf(page.toAbsolutePath().toString())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD);
        String failed =
                "cannot show " + page + " in a browser: " + opener.command().get(0);
        try {
            Process process = opener.start();
            process.getOutputStream().close();
            if (process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && process.exitValue() != 0) {
                terminal.warn(failed + " ended with exit code " + process.exitValue());
            }
        } catch (IOException e) {
            terminal.warn(failed + " cannot be run");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static ProcessBuilder openerOf(String page) {
        if (!SystemUtils.IS_OS_WINDOWS) {
            return new ProcessBuilder(SystemUtils.IS_OS_MAC ? "open" : "xdg-open", page);
        }
        // Through a variable, so that cmd reads no & or % in the path. The first quoted word is a window's title.
        ProcessBuilder start =
                new ProcessBuilder("cmd", "/d", "/v:off", "/c", "start", "\"RepScope\"", "\"%REPSCOPE_PAGE%\"");
        start.environment().put("REPSCOPE_PAGE", page);
        return start;
    }
}
