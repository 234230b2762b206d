package dev.repscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.File;
import java.nio.charset.Charset;

/** What can be learnt of the window, if any, that this process prints to. */
final class Screen {
    private Screen() {}

    /** Whether standard error is a terminal. Java cannot ask that of one stream, so the Unix launcher says. */
    static boolean showsErrors() {
        String told = System.getProperty("repscope.terminal");
        return told != null ? Boolean.parseBoolean(told) : isAttached();
    }

    /** UTF-8, except in a Windows console, which shows only its own code page. */
    static Charset charset() {
        Console console = File.separatorChar == '\\' && isAttached() ? System.console() : null;
        return console == null ? UTF_8 : console.charset();
    }

    @SuppressWarnings("SystemConsoleNull") // It is null on Java 17, which has no isTerminal.
    private static boolean isAttached() {
        Console console = System.console();
        try {
            // Java 22 to 24 have a console even when output is redirected, and this method to tell.
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
