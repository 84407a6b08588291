package dev.kickturn.vm.internal;

import java.util.List;

/** A script did not compile, left an error uncaught, or was stopped. */
public final class LuauScriptException extends RuntimeException {
  private static final int LINES_SHOWN = 20;

  private final String error;
  private final List<String> lines;

  LuauScriptException(String error, List<String> lines) {
    super(error + tail(lines));
    this.error = error;
    this.lines = List.copyOf(lines);
  }

  /** Luau's own message, or why the script was stopped. */
  public String error() {
    return error;
  }

  /** All that the script had printed. The exception's message has only the end of it. */
  public List<String> lines() {
    return lines;
  }

  private static String tail(List<String> lines) {
    List<String> last = lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size());
    return last.isEmpty() ? "" : "\nIts last lines were:\n" + String.join("\n", last);
  }
}
