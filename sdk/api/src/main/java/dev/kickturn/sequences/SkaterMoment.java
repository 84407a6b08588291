package dev.kickturn.sequences;

import dev.kickturn.SkaterState;

/**
 * What the {@link SkaterRules} know of the skater.
 *
 * @param speed in metres a second
 * @param verticalSpeed in metres a second, upwards
 * @param switched whether he rides with the other foot in front
 */
public record SkaterMoment(
    SkaterState state, double speed, double verticalSpeed, boolean switched) {}
