package dev.repscope.settings;

/** Where a value came from. {@code label} is what the user is shown. */
record Origin(Layer layer, String label) {
    static final Origin DEFAULT = new Origin(Layer.DEFAULT, "default");
    static final Origin RECORDING = new Origin(Layer.RECORDING, "recording");
    static final Origin COMMAND_LINE = new Origin(Layer.USER, "--set");

    enum Layer {
        DEFAULT,
        RECORDING,
        USER,
        /** An ini file that clients do not have. */
        SERVER_FILE
    }

    boolean isUser() {
        return layer == Layer.USER || layer == Layer.SERVER_FILE;
    }
}
