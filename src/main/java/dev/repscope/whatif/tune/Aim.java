package dev.repscope.whatif.tune;

/** Which cost comes first. */
public enum Aim {
    SATURATION("no saturation, then fewest bytes, then least server work"),
    BYTES("fewest bytes, then no saturation, then least server work"),
    WORK("least server work, then no saturation, then fewest bytes");

    private final String description;

    Aim(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }
}
