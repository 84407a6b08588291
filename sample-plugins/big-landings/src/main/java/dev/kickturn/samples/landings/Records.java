package dev.kickturn.samples.landings;

import dev.kickturn.Command;
import dev.kickturn.Console;
import dev.kickturn.Menu;
import dev.kickturn.OnCommand;
import dev.kickturn.Page;
import dev.kickturn.Storage;
import java.util.List;

/** What is kept between games, and the player's ways to see and change it. */
final class Records {
  private static final String BEST = "best";
  private static final String HARD_FROM = "hardFrom";

  private final Storage storage;

  Records(Storage storage, Menu menu) {
    this.storage = storage;
    menu.section(this::build);
  }

  /** The speed of a fall from which its landing scores, in metres a second. */
  double hardFrom() {
    return storage.getNumber(HARD_FROM, 4);
  }

  /** Keeps these points and returns true if they are the best yet. */
  boolean offer(int points) {
    boolean isBest = points > best();
    if (isBest) {
      storage.set(BEST, points);
    }
    return isBest;
  }

  @OnCommand(value = "landings", help = "Prints the best run; \"landings reset\" forgets it.")
  void report(Command command, Console console) {
    if (command.arguments().equals(List.of("reset"))) {
      storage.remove(BEST);
    }
    console.print("Best run: " + best());
  }

  private int best() {
    return (int) storage.getNumber(BEST, 0);
  }

  private void build(Page page) {
    page.info("Best run", String.valueOf(best()));
    double chosen = page.slider(HARD_FROM, "Hard from", hardFrom(), 1, 10, "%.1f m/s");
    if (chosen != hardFrom()) {
      storage.set(HARD_FROM, chosen);
    }
    if (page.button("forget", "Forget the best run")) {
      storage.remove(BEST);
    }
  }
}
