package dev.repscope.event;

/**
 * A lower bound on a setting, learned from the match: a class that was updated 30 times a second has a
 * NetUpdateFrequency of at least 30. Numbers are in the setting's own unit.
 *
 * @param setting a key as {@code --set} spells it, such as {@code BP_Npc:NetUpdateFrequency}
 * @param value the least at which the model sends all that the source shows to have arrived
 * @param proven the least that the game's own value can have been, allowing for what the source could not see. Only a
 *     value below this contradicts the source
 * @param evidence what was seen, in words for the user
 */
public record Observation(String setting, double value, double proven, String evidence) {

    /** A bound that leaves no doubt. */
    public Observation(String setting, double value, String evidence) {
        this(setting, value, value, evidence);
    }
}
