package dev.repscope.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.openhft.chronicle.core.Jvm;
import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.RollCycles;
import net.openhft.chronicle.queue.impl.single.SingleChronicleQueueBuilder;

/** What Chronicle Queue needs of the JVM, and how a recording's queue is configured. */
final class ChronicleSetup {
    /** The default makes an 80 MB file of the smallest match. */
    private static final int BLOCK_BYTES = 4 << 20;

    /** Recordings are read from the start, so the index is as small as will still count a billion documents. */
    private static final int INDEX_COUNT = 256;

    private static final int INDEX_SPACING = 16_384;

    private static final List<String> OPENED =
            List.of("java.lang", "java.lang.reflect", "java.io", "java.util", "java.nio", "sun.nio.ch");
    private static final List<String> EXPORTED = List.of("jdk.internal.ref", "jdk.internal.misc");

    static {
        // RepScope never calls out, and prints no banner.
        System.setProperty("chronicle.analytics.disable", "true");
        System.setProperty("chronicle.announcer.disable", "true");
    }

    private ChronicleSetup() {}

    static SingleChronicleQueueBuilder builder(Path folder) {
        return SingleChronicleQueueBuilder.binary(folder)
                .blockSize(BLOCK_BYTES)
                .indexCount(INDEX_COUNT)
                .indexSpacing(INDEX_SPACING)
                .rollCycle(RollCycles.FAST_DAILY)
                // Files roll by this clock, and one that steps back hides documents. Pinned, it gives a single file.
                .timeProvider(() -> 0);
    }

    /** Call it before any use of Chronicle. */
    static void prepare() {
        requireModuleFlags();
        if (File.separatorChar == '\\' && new File("/proc/self").exists()) {
            startQuietly();
        }
    }

    /**
     * Under Wine, Chronicle finds Linux's /proc, fails to read its process id there, and says so on standard error. The
     * id only tells writers of one queue apart, and a recording has one writer.
     */
    private static synchronized void startQuietly() {
        PrintStream err = System.err;
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        try {
            Jvm.init();
        } finally {
            System.setErr(err);
        }
    }

    /** Without its flags Chronicle fails in a class initialiser, with nothing that points to the cure. */
    private static void requireModuleFlags() {
        Module base = Object.class.getModule();
        Module chronicle = ChronicleQueue.class.getModule();
        String target = chronicle.isNamed() ? chronicle.getName() : "ALL-UNNAMED";
        List<String> missing = new ArrayList<>();
        for (String name : OPENED) {
            if (!base.isOpen(name, chronicle)) {
                missing.add("--add-opens java.base/" + name + "=" + target);
            }
        }
        for (String name : EXPORTED) {
            if (!base.isExported(name, chronicle)) {
                missing.add("--add-exports java.base/" + name + "=" + target);
            }
        }
        if (!missing.isEmpty()) {
            throw new StorageException(
                    "Chronicle Queue, which writes recordings, needs these flags on the java command: "
                            + String.join(" ", missing));
        }
    }
}
