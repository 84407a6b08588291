package dev.kickturn.host.report;

import java.util.List;

/**
 * One widget of a menu page, as it was last built.
 *
 * @param kind the game's name for it, such as {@code button}
 * @param id empty for one that only shows text
 * @param value as text: a toggle's state, a slider's number, the chosen label, or an info's value
 * @param choices a dropdown's labels
 */
public record Widget(String kind, String id, String label, String value, List<String> choices) {
  @Override
  public String toString() {
    return kind + " " + label + (value.isEmpty() ? "" : ": " + value);
  }
}
