package dev.repscope.cli;

/** Work to be done if Ctrl-C or a termination signal ends the process before this is closed. */
final class OnInterrupt implements AutoCloseable {
    private static volatile boolean interrupted;

    private final Thread hook;

    OnInterrupt(Runnable work) {
        hook = new Thread(
                () -> {
                    interrupted = true;
                    work.run();
                },
                "on interrupt");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Whether such work has begun. The main thread may then fail for that reason alone. */
    static boolean hasHappened() {
        return interrupted;
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyEnding) {
            // The hook is running.
        }
    }
}
