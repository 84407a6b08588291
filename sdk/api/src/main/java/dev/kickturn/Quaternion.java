package dev.kickturn;

/** A rotation. It crosses to the game as the list {@code {x, y, z, w}}. */
public record Quaternion(double x, double y, double z, double w) {}
