package dev.kickturn.processor.internal.check;

import dev.kickturn.Pop;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.TrickNames;
import dev.kickturn.internal.Limits;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Replacement;
import dev.kickturn.processor.internal.model.Written;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks the tricks, pops and speeds of replacements. */
final class ReplacementChecks {
  private ReplacementChecks() {}

  static void run(List<Replacement> replacements, Report report) {
    List<Replacement> distinct = check(replacements, "replaced", report);
    if (distinct.size() > Limits.REPLACEMENTS) {
      report.add(
          Message.TOO_MANY_REPLACEMENTS,
          distinct.get(Limits.REPLACEMENTS).origin(),
          distinct.size(),
          Limits.REPLACEMENTS);
    }
  }

  /** The game never hears of them, so there can be any number. */
  static void ofStyles(List<Replacement> styles, Report report) {
    check(styles, "styled", report);
  }

  /** Returns those that are no duplicates. */
  private static List<Replacement> check(
      List<Replacement> replacements, String verb, Report report) {
    Map<String, Map<Pop, Replacement>> byTrick = new LinkedHashMap<>();
    List<Replacement> distinct = new ArrayList<>();
    for (Replacement replacement : replacements) {
      checkTrick(replacement.trick(), report);
      checkSpeed(replacement.speed(), report);
      Replacement earlier =
          byTrick
              .computeIfAbsent(replacement.gameTrick(), any -> new EnumMap<>(Pop.class))
              .putIfAbsent(replacement.pop(), replacement);
      if (earlier == null) {
        distinct.add(replacement);
      } else {
        report.add(
            Message.DUPLICATE_REPLACEMENT,
            replacement.trick().origin(),
            Text.quote(replacement.gameTrick()),
            replacement.pop(),
            verb,
            Text.quote(earlier.clip().value()),
            earlier.owner().simpleName());
      }
    }
    byTrick.values().forEach(byPop -> checkShadowing(byPop, report));
    return distinct;
  }

  private static void checkTrick(Written<String> trick, Report report) {
    Optional<String> fault = TrickNames.fault(trick.value());
    if (fault.isPresent()) {
      report.add(Message.BAD_TRICK_NAME, trick.origin(), fault.get());
    } else if (!TrickNames.isKnown(trick.value())) {
      String advice = TrickNames.advice(trick.value()).orElse("Tricks has the known names.");
      report.add(Message.UNKNOWN_TRICK, trick.origin(), Text.quote(trick.value()), advice);
    }
  }

  static void checkSpeed(Written<Double> speed, Report report) {
    try {
      Limits.checkSpeed(speed.value());
    } catch (IllegalArgumentException e) {
      report.add(Message.BAD_SPEED, speed.origin(), String.valueOf(e.getMessage()));
    }
  }

  private static void checkShadowing(Map<Pop, Replacement> byPop, Report report) {
    Replacement any = byPop.get(Pop.ANY);
    if (any != null && byPop.size() == Pop.values().length) {
      report.add(Message.SHADOWED_REPLACEMENT, any.origin(), Text.quote(any.gameTrick()));
    }
  }
}
