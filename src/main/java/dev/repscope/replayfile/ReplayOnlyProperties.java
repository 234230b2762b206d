package dev.repscope.replayfile;

import java.util.regex.Pattern;

/** Tells by name the properties that a game writes to replays and sends to no player. */
final class ReplayOnlyProperties {
    /** ReplayRepAnimMontageInfo, PawnForReplayRelevancy, EncryptedPawnReplayData; not bAllowReplay or ReplaysWatched. */
    private static final Pattern LABEL = Pattern.compile("^Replay\\p{Lu}|(ForReplay|ReplayData|ReplayOnly)(?!\\p{Ll})");

    private ReplayOnlyProperties() {}

    static boolean include(String label) {
        return LABEL.matcher(label).find();
    }
}
