package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.host.internal.world.Guest;

/** A clip that stands in for a trick. */
record Replacement(Guest owner, HeldClip clip, double speed) {}
