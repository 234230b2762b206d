package dev.repscope.settings;

/**
 * Where a value came from.
 *
 * @param label what the user is shown
 * @param serverOnly whether it stands in an ini file that clients do not have
 */
record Origin(Layer layer, String label, boolean serverOnly) {
    static final Origin DEFAULT = new Origin(Layer.DEFAULT, "default");
    static final Origin OBSERVED = new Origin(Layer.OBSERVED, "observed");
    static final Origin RECORDING = new Origin(Layer.RECORDING, "recording");
    static final Origin COMMAND_LINE = new Origin(Layer.COMMAND_LINE, "--set");

    /** A later one wins. */
    enum Layer {
        DEFAULT,
        OBSERVED,
        RECORDING,
        PROJECT,
        INI,
        COMMAND_LINE
    }

    Origin(Layer layer, String label) {
        this(layer, label, false);
    }

    /** Whether it was given with {@code --ini}, {@code --set} or the like. */
    boolean isUser() {
        return layer == Layer.INI || layer == Layer.COMMAND_LINE;
    }

    /** The label without its line number. */
    String file() {
        return label.replaceFirst(":\\d+$", "");
    }

    boolean isFile() {
        return layer == Layer.PROJECT || layer == Layer.INI;
    }

    /** Whether someone chose the value for this run, unlike one that came with the recording. */
    boolean isChosen() {
        return layer.compareTo(Layer.RECORDING) > 0;
    }
}
