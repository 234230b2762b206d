package dev.repscope.analysis;

/**
 * An actor that was irrelevant to a client and came back.
 *
 * @param back its return
 * @param lengthSeconds from when it was last found relevant
 */
public record Absence(Sighting back, double lengthSeconds, double graceSeconds, Absences.Outcome outcome) {}
