package dev.repscope.replayfile;

import dev.repscope.replayfile.format.ExportGroup;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The engine's own properties whose values the import reads. */
enum StockProperty {
    MOVEMENT("ReplicatedMovement"),
    OWNER("Owner"),
    INSTIGATOR("Instigator"),
    ATTACH_PARENT("AttachParent"),
    ATTACH_COMPONENT("AttachComponent"),
    HIDDEN("bHidden"),
    TEAR_OFF("bTearOff"),
    PLAYER_STATE("PlayerState"),
    CONTROLLER("Controller"),
    PLAYER_ID("PlayerId"),
    PLAYER_NAME("PlayerNamePrivate", "PlayerName"),
    IS_BOT("bIsABot"),
    /** Any other property. */
    NONE;

    /** Inherited properties take the first handles. Past these, a like label is a member of one of the game's structs. */
    private static final int ENGINE_HANDLES = 32;

    private final Pattern labels;

    StockProperty(String... labels) {
        this.labels = Pattern.compile(String.join("|", labels), Pattern.CASE_INSENSITIVE);
    }

    static StockProperty of(ExportGroup actorClass, int handle) {
        if (handle >= ENGINE_HANDLES) {
            return NONE;
        }
        return Stream.of(values())
                .filter(stock -> stock.labels(actorClass, handle))
                .filter(stock -> IntStream.range(0, handle).noneMatch(earlier -> stock.labels(actorClass, earlier)))
                .findFirst()
                .orElse(NONE);
    }

    private boolean labels(ExportGroup group, int handle) {
        String label = group.label(handle);
        return label != null && labels.matcher(label).matches();
    }
}
