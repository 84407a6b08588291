package dev.kickturn.host.report;

import java.util.List;

/** One widget of a menu page, as it was last built. */
public interface Widget {
  /** The game's name for it, such as {@code button}. */
  String kind();

  /** Empty for a widget that only shows text. */
  String id();

  String label();

  /** A toggle's state, a slider's number, the chosen label or an info's value; otherwise empty. */
  String value();

  /** A dropdown's labels; otherwise none. */
  List<String> choices();
}
