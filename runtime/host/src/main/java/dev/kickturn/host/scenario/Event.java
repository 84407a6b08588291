package dev.kickturn.host.scenario;

import dev.kickturn.host.Simulation;
import java.util.function.Consumer;

/** Something done just before the first update at or after {@code at} seconds. */
record Event(double at, Consumer<Simulation> action) {}
