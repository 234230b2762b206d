package dev.repscope.replayfile.format;

import java.util.Map;

/** Reads an FName: an index into the engine's built-in table, or text with a number. */
final class EngineNames {
    static final String ACTOR = "Actor";

    private static final Map<Integer, String> BUILT_IN = Map.ofEntries(
            Map.entry(0, "None"),
            Map.entry(58, "Name"),
            Map.entry(59, "Vector"),
            Map.entry(60, "Rotator"),
            Map.entry(62, "Color"),
            Map.entry(71, "Transform"),
            Map.entry(100, "Object"),
            Map.entry(102, ACTOR),
            Map.entry(105, "Class"),
            Map.entry(200, "State"),
            Map.entry(214, "Map"),
            Map.entry(215, "Role"),
            Map.entry(216, "RemoteRole"),
            Map.entry(240, "Timer"),
            Map.entry(241, "Team"),
            Map.entry(248, "Location"),
            Map.entry(249, "Rotation"),
            Map.entry(253, "ID"),
            Map.entry(255, "Control"),
            Map.entry(256, "Voice"));

    private EngineNames() {}

    /** A flag is a bit inside a packet and a byte outside, hence {@code flagBits}. */
    static String read(BitReader in, int flagBits, NetworkVersion version) {
        if (in.readBits(flagBits) != 0) {
            int index = version.packsNameIndex() ? in.readPacked() : in.readInt();
            String name = BUILT_IN.get(index);
            return name != null ? name : "#" + index;
        }
        String text = in.readString();
        int number = in.readInt();
        return number == 0 ? text : text + "_" + (number - 1);
    }
}
