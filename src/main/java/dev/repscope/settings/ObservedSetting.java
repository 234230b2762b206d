package dev.repscope.settings;

/**
 * A lower bound that the match shows, and what became of it.
 *
 * @param key as {@code --set} spells it
 * @param atLeast the least at which the model sends all that the match shows to have arrived
 * @param proven the least that the game's own value can have been; only a value below it is contradicted
 * @param evidence what was seen
 */
public record ObservedSetting(String key, double atLeast, double proven, String evidence, Verdict verdict) {
    public enum Verdict {
        /** Nothing gives the setting and its default is too low, so the bound is its value. */
        USED,
        /** The value in force allows what was seen. */
        AGREES,
        /** A lower value is given, and is in force. */
        CONTRADICTED
    }
}
