package dev.kickturn.host.report;

import dev.kickturn.SkaterState;
import dev.kickturn.engine.Rotation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of one update.
 *
 * @param time seconds on the host's clock
 * @param trick the game's name for the trick being done, once it has named it
 * @param drawn the clip on the skater, or null if he shows the game's own animation
 * @param hips the hips' local rotation as drawn
 * @param happenings all since the update before, in order
 */
public record Update(
    double time,
    SkaterState state,
    @Nullable String trick,
    @Nullable Drawn drawn,
    Rotation hips,
    List<Happening> happenings) {}
