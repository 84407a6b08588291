package dev.kickturn.host.internal.report;

import dev.kickturn.SkaterState;
import dev.kickturn.engine.Rotation;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Posed;
import dev.kickturn.host.report.Update;
import java.util.List;
import java.util.Optional;

public record FinishedUpdate(
    double time,
    SkaterState state,
    Optional<String> trick,
    Optional<Drawn> drawn,
    Optional<Posed> posed,
    Rotation hips,
    List<Happening> happenings)
    implements Update {}
