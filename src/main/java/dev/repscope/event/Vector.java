package dev.repscope.event;

/** A position in centimetres, or a direction. */
public record Vector(double x, double y, double z) {}
