package dev.kickturn.host.internal.animation;

import dev.kickturn.host.internal.base.Guest;

/** A clip that stands in for a trick. */
record Replacement(Guest owner, HeldClip clip, double speed) {}
