package dev.kickturn.host.scenario;

import dev.kickturn.Stance;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.host.drivers.Stubs;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a scenario says of the game before any plugin loads. */
record Setup(Stance stance, GameBuild game, List<YamlValue> without, Map<String, Object> storage) {
  static final List<String> KEYS = List.of("stance", "game", "without", "storage");

  static Setup read(YamlMap root) {
    Map<String, Object> storage = new TreeMap<>();
    root.optional("storage")
        .map(YamlValue::asMap)
        .ifPresent(
            map -> map.keys().forEach(key -> storage.put(key, map.required(key).asScalar())));
    return new Setup(
        root.optional("stance").map(value -> value.asChoice(Stance.class)).orElse(Stance.GOOFY),
        root.optional("game")
            .map(value -> value.asChoice(GameBuild.class))
            .orElse(GameBuild.CURRENT),
        root.optional("without")
            .map(it -> it.isScalar() ? List.of(it) : it.asList())
            .orElse(List.of()),
        storage);
  }

  void applyTo(Simulation simulation) {
    simulation.skater().setStance(stance);
    simulation.host().setGame(game);
    simulation.host().setInitialStorage(storage);
    for (YamlValue name : without) {
      try {
        simulation
            .host()
            .driver(Stubs.class)
            .remove(name.asText().strip().replaceFirst("^reskate\\.", ""));
      } catch (IllegalArgumentException e) {
        throw name.fault(String.valueOf(e.getMessage()));
      }
    }
  }
}
