package dev.repscope.event;

/**
 * A lower bound on a setting, learned from the match: a class that was updated 30 times a second has a
 * NetUpdateFrequency of at least 30.
 *
 * @param setting a key as {@code --set} spells it, such as {@code BP_Npc:NetUpdateFrequency}
 * @param value the least that the setting can have been, in the setting's own unit
 * @param evidence what was seen, in words for the user
 */
public record Observation(String setting, double value, String evidence) {}
