package dev.kickturn.internal.dsl;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Log;
import dev.kickturn.Pop;
import dev.kickturn.ReplaceOptions;
import dev.kickturn.Side;
import dev.kickturn.Skater;
import dev.kickturn.internal.Helper;
import dev.kickturn.internal.calls.LifecycleCalls;
import java.util.ArrayList;
import java.util.List;

/** Swaps the clips of {@code @ReplacesTrick} for their mirrored twins while the left foot leads. */
@Helper
public final class Twins {
  /** The package has a clip's twin under this and the clip's own path. */
  public static final String FOLDER = "mirrored/";

  /** The game reads a twin when it is first named, and gives a call only 50 ms. */
  private static final int SWAPS_AN_UPDATE = 4;

  private final Skater skater;
  private final Replacer replacer;
  private final List<Replaced> replacements = new ArrayList<>();
  private boolean mirrored;
  private int unswapped;

  private record Replaced(String trick, String path, ReplaceOptions options) {}

  public Twins(Animation animation, Skater skater, LifecycleCalls game, Log log) {
    this.skater = skater;
    replacer = new Replacer(animation, log);
    game.onTick(millis -> follow());
  }

  public void add(String trick, Pop pop, String path, double speed) {
    replacements.add(
        new Replaced(trick, path, ReplaceOptions.DEFAULT.withPop(pop).withSpeed(speed)));
  }

  private void follow() {
    if (mirrored != (skater.leadingFoot() == Side.LEFT)) {
      mirrored = !mirrored;
      unswapped = replacements.size();
    }
    for (int swaps = 0; swaps < SWAPS_AN_UPDATE && unswapped > 0; swaps++) {
      Replaced it = replacements.get(--unswapped);
      replacer.install(
          it.trick(), Clip.named(mirrored ? FOLDER + it.path() : it.path()), it.options(), false);
    }
  }
}
