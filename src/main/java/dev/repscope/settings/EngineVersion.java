package dev.repscope.settings;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A release of Unreal Engine, such as 4.27. Hotfix numbers make no difference to the model. */
public record EngineVersion(int major, int minor) implements Comparable<EngineVersion> {
    static final EngineVersion LATEST = new EngineVersion(5, 8);

    private static final EngineVersion LAST_UE4 = new EngineVersion(4, 27);
    private static final Pattern SPELLING = Pattern.compile("(?i)(?:UE[_ ]?)?([45])(?:\\.(\\d{1,3})(?:\\.\\d++)?)?");
    private static final Comparator<EngineVersion> ORDER =
            Comparator.comparingInt(EngineVersion::major).thenComparingInt(EngineVersion::minor);

    /** Reads {@code 5.4} or {@code 5.4.3}. A bare 4 or 5 stands for the last such release. */
    static Optional<EngineVersion> parse(String text) {
        Matcher parts = SPELLING.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int major = Integer.parseInt(parts.group(1));
        if (parts.group(2) == null) {
            return Optional.of(major == LAST_UE4.major ? LAST_UE4 : LATEST);
        }
        return Optional.of(new EngineVersion(major, Integer.parseInt(parts.group(2))));
    }

    public boolean isAtLeast(int otherMajor, int otherMinor) {
        return compareTo(new EngineVersion(otherMajor, otherMinor)) >= 0;
    }

    @Override
    public int compareTo(EngineVersion other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return major + "." + minor;
    }
}
