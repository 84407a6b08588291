package dev.kickturn.host.report;

import dev.kickturn.Pop;
import java.util.List;

/** What a plugin had asked of the game at one moment, over all of its loads. */
public interface Usage {
  /** The most that it has used of a budget. */
  long peak(Budget budget);

  /** Each replacement that the game has accepted from it, in order, up to a thousand. */
  List<Replaced> replacements();

  /** A clip that stood in for a trick, at least for a while. */
  interface Replaced {
    String trick();

    Pop pop();

    String clip();

    double speed();
  }
}
