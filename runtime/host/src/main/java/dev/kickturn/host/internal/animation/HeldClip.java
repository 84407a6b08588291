package dev.kickturn.host.internal.animation;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Mask;
import dev.kickturn.engine.Track;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;

/** A clip in memory, under the name that its plugin knows it by. */
record HeldClip(String name, FasContent content, Track track) {
  /** A clip writes only the body, and never a scale. */
  static HeldClip of(String name, FasContent content) {
    JointSet body = SkaterRig.BODY;
    Mask mask = new Mask(body, body.without(content.rotationOnly()), JointSet.NONE);
    return new HeldClip(name, content, new Track(content.body(), mask));
  }
}
