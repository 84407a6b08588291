package dev.kickturn.host.scenario;

import dev.kickturn.Stance;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.yaml.FaultList;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import dev.kickturn.host.Host;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.host.drivers.Stubs;
import dev.kickturn.host.internal.world.SavedData;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** What a scenario says of the game before any plugin loads. */
record Setup(
    Stance stance,
    GameBuild game,
    double clock,
    List<YamlValue> without,
    Map<String, Object> storage,
    List<Saved> saved) {
  static final List<String> KEYS =
      List.of("stance", "game", "clock", "without", "storage", "saved");

  private static final double LATEST_CLOCK = 1e7;

  /** What one plugin has kept from earlier. */
  record Saved(YamlValue plugin, SavedData data) {}

  static Setup read(YamlMap root, FaultList faults) {
    return new Setup(
        faults.or(
            Stance.GOOFY,
            () ->
                root.optional("stance").map(it -> it.asChoice(Stance.class)).orElse(Stance.GOOFY)),
        faults.or(
            GameBuild.CURRENT,
            () ->
                root.optional("game")
                    .map(it -> it.asChoice(GameBuild.class))
                    .orElse(GameBuild.CURRENT)),
        faults.or(
            0.0, () -> root.optional("clock").map(it -> it.asNumber(0, LATEST_CLOCK)).orElse(0.0)),
        faults.or(
            List.of(),
            () -> root.optional("without").map(YamlValue::asOneOrMore).orElse(List.of())),
        faults.or(Map.of(), () -> table(root.optional("storage"), Setup::stored)),
        faults.or(
            List.of(),
            () -> root.optional("saved").map(it -> saved(it.asMap())).orElse(List.of())));
  }

  void applyTo(Simulation simulation) {
    Host host = simulation.host();
    simulation.skater().setStance(stance);
    host.setGame(game);
    host.setClockAtStart(clock);
    host.setInitialStorage(storage);
    for (Saved it : saved) {
      host.storage(it.plugin().asText()).putAll(it.data().storage());
      host.savedFiles(it.plugin().asText()).putAll(it.data().files());
    }
    for (YamlValue name : without) {
      try {
        host.driver(Stubs.class).remove(name.asText().strip().replaceFirst("^reskate\\.", ""));
      } catch (IllegalArgumentException e) {
        throw name.fault(String.valueOf(e.getMessage()));
      }
    }
  }

  /** A plugin that was renamed would otherwise start empty, unnoticed. */
  void checkSavedAgainst(List<String> plugins) {
    for (Saved it : saved) {
      if (!plugins.contains(it.plugin().asText())) {
        throw it.plugin()
            .fault(
                "%s must be the id of one of the plugins: %s"
                    .formatted(Text.quote(it.plugin().asText()), String.join(", ", plugins)));
      }
    }
  }

  private static List<Saved> saved(YamlMap plugins) {
    return plugins.keys().stream()
        .map(
            id -> {
              YamlMap own = plugins.required(id).asMap().allowOnly(List.of("storage", "files"));
              return new Saved(
                  plugins.keyOf(id),
                  new SavedData(
                      table(own.optional("storage"), Setup::stored),
                      table(own.optional("files"), Setup::file)));
            })
        .toList();
  }

  private static <T> Map<String, T> table(
      Optional<YamlValue> given, Function<YamlValue, T> reader) {
    Map<String, T> table = new TreeMap<>();
    given.ifPresent(
        it -> it.asTable().forEach((key, value) -> table.put(key, reader.apply(value))));
    return table;
  }

  private static Object stored(YamlValue value) {
    if (value.isList()) {
      return value.asList().stream().map(Setup::stored).toList();
    }
    return value.isScalar() ? value.asScalar() : table(Optional.of(value), Setup::stored);
  }

  private static byte[] file(YamlValue value) {
    try {
      return Base64.getDecoder().decode(value.asText().replaceAll("\\s", ""));
    } catch (IllegalArgumentException e) {
      throw value.fault("a saved file must be given in Base64");
    }
  }
}
