package dev.kickturn.preview.internal;

import dev.kickturn.Pop;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.host.internal.report.MeteredUsage;
import dev.kickturn.host.report.Usage;
import dev.kickturn.preview.internal.PluginSummary.TrickClip;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which clips a plugin has for each trick and pop, by its manifest and by what its code did. */
final class TrickTable {
  private TrickTable() {}

  static List<TrickClip> of(@Nullable Manifest manifest, List<Usage> usages) {
    List<MeteredUsage> runs = usages.stream().map(MeteredUsage.class::cast).toList();
    List<TrickClip> packed =
        runs.stream()
            .flatMap(run -> run.variants().stream())
            .distinct()
            .sorted(Comparator.comparing(variants -> variants.when().isEmpty()))
            .flatMap(variants -> entries(variants, runs))
            .toList();
    Stream<TrickClip> declared =
        Stream.ofNullable(manifest)
            .flatMap(it -> it.replacements().stream())
            .map(it -> entry(it.trick(), it.pop(), it.clip(), it.speed()));
    Stream<TrickClip> seen =
        runs.stream()
            .flatMap(it -> it.replacements().stream())
            .map(it -> entry(it.trick(), it.pop(), it.clip(), it.speed()))
            .filter(
                it ->
                    packed.stream()
                        .noneMatch(
                            own -> own.trick().equals(it.trick()) && own.pop().equals(it.pop())));
    Stream<TrickClip> styled =
        Stream.ofNullable(manifest)
            .flatMap(it -> it.handlers().stream())
            .filter(handler -> handler.event().equals("style"))
            .map(Manifest.Handler::details)
            .map(
                it ->
                    new TrickClip(
                        it.getOrDefault("trick", ""),
                        it.getOrDefault("pop", "any"),
                        it.getOrDefault("layer", ""),
                        1,
                        "",
                        ""));
    return Stream.of(declared, packed.stream(), seen, styled).flatMap(it -> it).distinct().toList();
  }

  /** Nothing says what a condition asks, but a run may have seen it hold. */
  private static Stream<TrickClip> entries(
      MeteredUsage.Variants variants, List<MeteredUsage> runs) {
    Optional<Map.Entry<Usage.Replaced, List<String>>> first =
        runs.stream()
            .flatMap(run -> run.held().entrySet().stream())
            .filter(it -> isOneOf(it.getKey(), variants))
            .findFirst();
    double speed = first.map(it -> it.getKey().speed()).orElse(1.0);
    List<String> keys = first.map(Map.Entry::getValue).orElse(List.of());
    String when =
        variants.when().isEmpty() || variants.when().startsWith("riding") || keys.isEmpty()
            ? variants.when()
            : variants.when() + ", seen with " + String.join("+", keys) + " held";
    String order = variants.clips().size() == 1 ? "" : variants.shuffled() ? "shuffled" : "in turn";
    return variants.clips().stream()
        .map(clip -> new TrickClip(variants.trick(), variants.pop(), clip, speed, when, order));
  }

  private static boolean isOneOf(Usage.Replaced replaced, MeteredUsage.Variants variants) {
    return replaced.trick().equals(variants.trick())
        && lower(replaced.pop()).equals(variants.pop())
        && variants.clips().contains(replaced.clip());
  }

  private static TrickClip entry(String trick, Pop pop, String clip, double speed) {
    return new TrickClip(trick, lower(pop), clip, speed, "", "");
  }

  private static String lower(Pop pop) {
    return pop.name().toLowerCase(Locale.ROOT);
  }
}
