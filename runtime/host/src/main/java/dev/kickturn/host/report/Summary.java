package dev.kickturn.host.report;

import java.util.List;
import java.util.Map;

/** How a whole run went. */
public interface Summary {
  /** A timeline for a person to read, with the totals last. Its wording may change. */
  List<String> lines();

  /** Whether a plugin left an error uncaught or was stopped. A refusal is no failure. */
  boolean failed();

  /** Each plugin's times by its id. They differ from run to run, so the lines leave them out. */
  Map<String, Times> times();
}
