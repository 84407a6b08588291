package dev.kickturn.processor.internal.check;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.ActionNames;
import dev.kickturn.formats.internal.rules.Combo;
import dev.kickturn.internal.Limits;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Handler;
import dev.kickturn.processor.internal.model.HandlerKind;
import dev.kickturn.processor.internal.model.Written;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks each {@code @OnKey}, and gives it its action and its combo's canonical spelling. */
final class KeyActions {
  private final Report report;
  private final Set<String> taken = new HashSet<>();
  private final Map<String, String> defaultActionsByCombo = new HashMap<>();
  private final Map<String, Handler> firstByAction = new LinkedHashMap<>();

  private KeyActions(Report report) {
    this.report = report;
  }

  static List<Handler> assign(List<Handler> handlers, Report report) {
    KeyActions actions = new KeyActions(report);
    handlers.stream()
        .filter(KeyActions::isKey)
        .forEach(key -> actions.taken.add(key.value("action").value()));
    List<Handler> assigned = new ArrayList<>();
    for (Handler handler : handlers) {
      assigned.add(isKey(handler) ? actions.bind(handler) : handler);
    }
    actions.checkCount();
    return assigned;
  }

  private static boolean isKey(Handler handler) {
    return handler.kind() == HandlerKind.KEY;
  }

  private Handler bind(Handler key) {
    Written<String> named = key.value("action");
    if (!named.value().isEmpty()) {
      ActionNames.fault(named.value())
          .ifPresent(fault -> report.add(Message.BAD_ACTION, named.origin(), fault));
    }
    Optional<String> parsed = combo(key.value("value"));
    if (parsed.isEmpty()) {
      return key;
    }
    String combo = parsed.get();
    String action =
        named.value().isEmpty()
            ? defaultActionsByCombo.computeIfAbsent(combo, any -> freeName(key.method()))
            : named.value();
    Handler bound = key.withDetails(Map.of(Handler.COMBO, combo, Handler.ACTION, action));
    Handler first = firstByAction.putIfAbsent(action, bound);
    if (first != null && !first.detail(Handler.COMBO).equals(combo)) {
      report.add(
          Message.ACTION_CLASH,
          named.origin(),
          Text.quote(action),
          first.detail(Handler.COMBO),
          first.owner().name().simpleName() + "." + first.method(),
          combo);
    }
    return bound;
  }

  private Optional<String> combo(Written<String> written) {
    try {
      return Optional.of(Combo.parse(written.value()).toString());
    } catch (IllegalArgumentException e) {
      report.add(Message.BAD_COMBO, written.origin(), String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  /** The method's name, then with {@code _2}, {@code _3} and so on, each cut to fit. */
  private String freeName(String method) {
    for (int number = 1; ; number++) {
      String suffix = number == 1 ? "" : "_" + number;
      String name = Text.cut(method, Limits.ACTION_NAME_BYTES - suffix.length()) + suffix;
      if (taken.add(name)) {
        return name;
      }
    }
  }

  private void checkCount() {
    if (firstByAction.size() > Limits.ACTIONS) {
      Handler over = List.copyOf(firstByAction.values()).get(Limits.ACTIONS);
      report.add(Message.TOO_MANY_KEYS, over.origin(), firstByAction.size(), Limits.ACTIONS);
    }
  }
}
