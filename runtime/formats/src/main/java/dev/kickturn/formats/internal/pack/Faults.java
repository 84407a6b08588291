package dev.kickturn.formats.internal.pack;

import dev.kickturn.formats.InvalidInputException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects what is wrong with a plugin's files, so that one fault does not hide the next. */
public final class Faults {
  private final PluginFiles files;
  private final Set<String> lines = new LinkedHashSet<>();

  public Faults(PluginFiles files) {
    this.files = files;
  }

  public void add(String path, String fault) {
    lines.add(files.describe(path) + ": " + fault);
  }

  public void addForWhole(String fault) {
    lines.add(files.location() + ": " + fault);
  }

  /** Runs a check that throws its faults. */
  public void collect(Runnable check) {
    try {
      check.run();
    } catch (InvalidInputException e) {
      lines.addAll(e.lines());
    }
  }

  public List<String> lines() {
    return List.copyOf(lines);
  }
}
