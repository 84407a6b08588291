package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.formats.fas.FasContent;

/** A clip in memory, under the name that its plugin knows it by. */
record HeldClip(String name, FasContent content) {}
