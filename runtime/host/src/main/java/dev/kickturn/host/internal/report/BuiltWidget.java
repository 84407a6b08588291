package dev.kickturn.host.internal.report;

import dev.kickturn.host.report.Widget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Widget}.
 *
 * @param help the small print: a help text, a subtitle or a hint
 * @param lit whether it is the main button; or which of a row is lit, counted from 1; or else 0
 */
public record BuiltWidget(
    String kind,
    String id,
    String label,
    String value,
    List<String> choices,
    String help,
    @Nullable Range range,
    int lit)
    implements Widget {

  /**
   * What a slider, stepper or bar may hold.
   *
   * @param step 0 if any number will do
   * @param shown the value in the plugin's format
   */
  public record Range(double min, double max, double step, String shown) {}

  public static BuiltWidget of(String kind, String id, String label, String value) {
    return new BuiltWidget(kind, id, label, value, List.of(), "", null, 0);
  }

  public BuiltWidget withChoices(List<String> labels) {
    return new BuiltWidget(kind, id, label, value, labels, help, range, lit);
  }

  public BuiltWidget withHelp(String text) {
    return new BuiltWidget(kind, id, label, value, choices, text, range, lit);
  }

  public BuiltWidget withRange(Range numbers) {
    return new BuiltWidget(kind, id, label, value, choices, help, numbers, lit);
  }

  public BuiltWidget withLit(int number) {
    return new BuiltWidget(kind, id, label, value, choices, help, range, number);
  }

  @Override
  public String toString() {
    return kind + " " + label + (value.isEmpty() ? "" : ": " + value);
  }
}
