package dev.kickturn.host.internal.report;

import dev.kickturn.host.report.Widget;
import java.util.List;

public record BuiltWidget(String kind, String id, String label, String value, List<String> choices)
    implements Widget {
  @Override
  public String toString() {
    return kind + " " + label + (value.isEmpty() ? "" : ": " + value);
  }
}
