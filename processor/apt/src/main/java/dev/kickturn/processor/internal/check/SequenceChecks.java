package dev.kickturn.processor.internal.check;

import com.palantir.javapoet.ClassName;
import dev.kickturn.dsl.Sequences;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Animations;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.Component;
import dev.kickturn.processor.internal.model.HandlerKind;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.model.Written;
import dev.kickturn.sequences.SkaterRules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks the names and speeds of sequences. Their clips are {@link ClipChecks}' job. */
final class SequenceChecks {
  private SequenceChecks() {}

  static void run(Plugin plugin, Report report) {
    Map<String, Animations.Sequence> byName = new HashMap<>();
    boolean onlyRulesChoose = onlyRulesChoose(plugin);
    for (Animations.Sequence sequence : plugin.animations().sequences()) {
      Written<String> name = sequence.name();
      String quoted = Text.quote(name.value());
      ReplacementChecks.checkSpeed(sequence.speed(), report);
      Animations.Sequence earlier = byName.putIfAbsent(name.value(), sequence);
      if (name.value().isEmpty()) {
        report.add(Message.UNNAMED_SEQUENCE, name.origin());
      } else if (earlier != null) {
        report.add(Message.DUPLICATE_SEQUENCE, name.origin(), quoted, earlier.owner().simpleName());
      } else if (onlyRulesChoose && !SkaterRules.names().contains(name.value())) {
        String advice =
            Spelling.closest(name.value(), SkaterRules.names())
                .map(likely -> "Did you mean " + Text.quote(likely) + "?")
                .orElse("Use a name such as \"stand\", or add a @SequenceHook that answers it.");
        report.add(Message.UNUSED_SEQUENCE, name.origin(), quoted, advice);
      }
    }
  }

  /** Code that holds the helper may add hooks or rules, and so choose any name. */
  private static boolean onlyRulesChoose(Plugin plugin) {
    return !plugin.animations().sequences().isEmpty()
        && plugin.handlers().stream()
            .noneMatch(it -> it.kind() == HandlerKind.HOOK || asksForHelper(it.arguments()))
        && plugin.components().stream()
            .map(Component::arguments)
            .noneMatch(SequenceChecks::asksForHelper);
  }

  private static boolean asksForHelper(List<Argument> arguments) {
    return arguments.stream()
        .anyMatch(it -> it.type().name().equals(ClassName.get(Sequences.class)));
  }
}
