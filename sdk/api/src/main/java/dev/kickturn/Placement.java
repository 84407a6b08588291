package dev.kickturn;

/**
 * Where a joint is, and how it is turned. What gives one says in which frame.
 *
 * @param position in metres
 * @param scale the mean of its three axes
 */
public record Placement(Vector position, Quaternion rotation, double scale) {}
