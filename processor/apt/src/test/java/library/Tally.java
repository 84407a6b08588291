package library;

import dev.kickturn.Log;
import dev.kickturn.OnLoad;

/** A class of a library, for plugins to ask for. */
public final class Tally {
  private final Log log;
  private int count;

  public Tally(Log log) {
    this.log = log;
  }

  public void add() {
    log.info(String.valueOf(++count));
  }

  public record Named(String name) {}

  public static final class Handling {
    @OnLoad
    public void load() {}
  }
}
