package dev.kickturn.formats.internal.rules;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.Limits;
import java.util.Optional;

/** The rule for the name under which a key is bound. */
public final class ActionNames {
  private ActionNames() {}

  public static Optional<String> fault(String action) {
    int bytes = Text.bytes(action);
    return bytes >= 1 && bytes <= Limits.ACTION_NAME_BYTES
        ? Optional.empty()
        : Optional.of(
            "The action name %s has %s bytes; it must have 1 to %s."
                .formatted(Text.quote(action), bytes, Limits.ACTION_NAME_BYTES));
  }
}
