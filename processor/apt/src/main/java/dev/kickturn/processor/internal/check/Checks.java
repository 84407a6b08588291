package dev.kickturn.processor.internal.check;

import dev.kickturn.internal.GameStage;
import dev.kickturn.internal.Limits;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Animations;
import dev.kickturn.processor.internal.model.Handler;
import dev.kickturn.processor.internal.model.HandlerKind;
import dev.kickturn.processor.internal.model.Plugin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Runs every check. */
public final class Checks {
  private Checks() {}

  /**
   * Reports all faults, and returns the plugin with its handlers' details filled in.
   *
   * @param label what messages call the clip folder; empty if there is none
   */
  public static Plugin run(Plugin plugin, ClipFolder clips, String label, Report report) {
    new ClipChecks(clips, label, plugin, report).run();
    ReplacementChecks.run(plugin.replacements(), report);
    ReplacementChecks.ofStyles(plugin.animations().styles(), report);
    new LayerChecks(clips, label, plugin.animations().styles(), report).run();
    MemoryChecks.run(plugin, clips, report);
    SequenceChecks.run(plugin, report);
    Animations animations = StateChecks.run(plugin.animations(), clips, report);
    checkHandlerCounts(plugin, report);
    List<Handler> handlers = KeyActions.assign(plugin.handlers(), report);
    return plugin
        .withAnimations(animations)
        .withHandlers(Commands.check(Repeats.check(handlers, report), report));
  }

  private static void checkHandlerCounts(Plugin plugin, Report report) {
    String load = HandlerKind.LOAD.gameEvent().orElseThrow();
    Map<String, List<Origin>> byEvent = new TreeMap<>();
    byEvent.put(
        load, new ArrayList<>(plugin.replacements().stream().map(each -> each.origin()).toList()));
    if (plugin.components().stream()
        .anyMatch(it -> it.type().name().canonicalName().equals(GameStage.class.getName()))) {
      // Sequences and states take one handler of each.
      byEvent.computeIfAbsent(load, any -> new ArrayList<>()).add(0, Origin.NONE);
      byEvent.put(
          HandlerKind.TICK.gameEvent().orElseThrow(), new ArrayList<>(List.of(Origin.NONE)));
    }
    for (Handler handler : plugin.handlers()) {
      handler
          .subscription()
          .filter(any -> handler.kind() == HandlerKind.EVENT)
          .map(each -> each.event().name().simpleName())
          .or(handler.kind()::gameEvent)
          .ifPresent(
              event ->
                  byEvent.computeIfAbsent(event, any -> new ArrayList<>()).add(handler.origin()));
    }
    byEvent.forEach(
        (event, origins) -> {
          if (origins.size() > Limits.HANDLERS) {
            boolean replaces = event.equals(load) && !plugin.replacements().isEmpty();
            report.add(
                Message.TOO_MANY_HANDLERS,
                origins.get(Limits.HANDLERS),
                origins.size(),
                event,
                replaces ? ", counting one for each replacement" : "",
                Limits.HANDLERS);
          }
        });
  }
}
