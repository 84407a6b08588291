package dev.kickturn.host.report;

import java.util.Optional;

/**
 * Something that happened at one moment of a run. The kinds that a program may act on have an
 * interface here; the others are only to be read. The wording of any text may change.
 */
public interface Happening {
  /** A plugin's id, or {@code game}, {@code player} or {@code skater}. */
  String who();

  /** What happened, as it reads after {@link #who()}. */
  String what();

  /** A plugin wrote a line to the log or the console. */
  interface Logged extends Happening {
    /** One of {@code info}, {@code warn}, {@code error} and {@code console}. */
    String level();

    String text();
  }

  /** The game turned down a plugin's call. */
  interface Refused extends Happening {
    /** The game's name for it, such as {@code animation.play}. */
    String call();

    String why();
  }

  /** A plugin left an error uncaught. */
  interface Failed extends Happening {
    /** The kind of call, such as {@code a tick handler}. */
    String where();

    /**
     * Such as {@code Stylish.wave} or {@code a timer from Stylish.java:12}. For a plugin that names
     * no handlers, as one written in Luau, it is {@link #where()}.
     */
    String handler();

    /**
     * The exception's class and message, and the file and line in the plugin; on Luau, the error as
     * it was raised.
     */
    String error();

    /** The exception itself, if the plugin runs on the JVM. */
    Optional<Throwable> cause();
  }

  /** The host stopped a plugin for breaking a limit. */
  interface Stopped extends Happening {
    String why();
  }
}
