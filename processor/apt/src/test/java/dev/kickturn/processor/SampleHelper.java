package dev.kickturn.processor;

import dev.kickturn.Animation;
import dev.kickturn.Input;
import dev.kickturn.Log;
import dev.kickturn.internal.Helper;

/** Stands for a helper class of the SDK: it is on the class path, not among a plugin's sources. */
@Helper
public final class SampleHelper {
  private final Log log;

  public SampleHelper(Log log, Animation animation) {
    this.log = log;
  }

  /** Longer, but out of the entry class's reach. */
  SampleHelper(Log log, Animation animation, Input input) {
    this(log, animation);
  }

  public void greet() {
    log.info("hello");
  }
}
