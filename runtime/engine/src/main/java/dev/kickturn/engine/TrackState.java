package dev.kickturn.engine;

/**
 * All that a {@link Replica} needs to follow one track, as plain values for the game to send.
 *
 * @param id differs for each start of a track
 * @param asset the asset's name
 * @param playing false while it fades out
 * @param fadeLeft seconds until the weight is at its target
 */
public record TrackState(
    long id,
    String asset,
    boolean playing,
    double time,
    double speed,
    double weight,
    double targetWeight,
    double fadeLeft,
    Priority priority,
    Ending ending,
    Mask mask) {
  public TrackState {
    Amounts.checkNotNegative("The time", time);
    Amounts.checkFinite("The speed", speed);
    Amounts.checkNotNegative("A weight", weight);
    Amounts.checkNotNegative("A weight", targetWeight);
    Amounts.checkNotNegative("A fade's time", fadeLeft);
  }
}
