package dev.kickturn.preview.internal;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.report.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clips and tables of the live page, which asks for one clip at a time. */
public final class Shelf {
  public static final Shelf EMPTY = new Shelf(List.of(), List.of());

  private final List<PluginFiles> plugins;
  private final List<Playable> loose;

  private record Index(List<Playable.Listed> takes, List<PluginSummary> plugins) {}

  /** The plugins' files must stay open. The loose clips are in none of them. */
  public Shelf(List<PluginFiles> plugins, List<Playable> loose) {
    this.plugins = List.copyOf(plugins);
    this.loose = List.copyOf(loose);
  }

  /** As JSON, with what the running plugins have used, by their ids. */
  public String index(Map<String, Usage> usages) {
    List<Playable> all = new ArrayList<>();
    List<PluginSummary> summaries = read(usages, all);
    return PageJson.of(new Index(all.stream().map(Playable::listed).toList(), summaries));
  }

  /**
   * One clip of the index, as JSON.
   *
   * @throws InvalidInputException if it is made only now, and cannot be
   */
  public Optional<String> take(String name, @Nullable String plugin) {
    List<Playable> all = new ArrayList<>();
    read(Map.of(), all);
    return all.stream()
        .filter(
            it -> it.listed().name().equals(name) && Objects.equals(it.listed().plugin(), plugin))
        .findFirst()
        .map(it -> PageJson.of(it.take()));
  }

  private List<PluginSummary> read(Map<String, Usage> usages, List<Playable> found) {
    found.addAll(loose);
    return plugins.stream()
        .map(
            files ->
                PluginSummaries.read(
                    files, id -> Stream.ofNullable(usages.get(id)).toList(), found::add))
        .toList();
  }
}
