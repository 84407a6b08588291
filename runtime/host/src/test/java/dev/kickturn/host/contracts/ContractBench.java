package dev.kickturn.host.contracts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.engine.Motion;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.host.Bench;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.SampleAssets;
import dev.kickturn.host.skater.SimulatedSkater;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** Runs the contracts of {@code src/test/contracts}, which are written from the game's manual. */
abstract class ContractBench extends Bench {
  private static final Path CONTRACTS = Path.of("src/test/contracts");

  @BeforeEach
  void addTheFilesThatTheExamplesName() {
    files.put("data/spots.json", "[1]".getBytes(UTF_8));
    files.put("badge.png", SampleAssets.picture("png", 8, 4));
    files.put("pop.wav", SampleAssets.sound(1));
    Motion.Builder frames = Motion.builder();
    for (int frame = 0; frame <= 60; frame++) {
      frames.add(frame / 60.0, new SimulatedSkater().pose());
    }
    clips.put(WAVE, FasContent.of(frames.build()).withMarks(0.2, 0.8));
  }

  static List<String> contracts() throws IOException {
    try (Stream<Path> files = Files.list(CONTRACTS)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> file.getFileName().toString())
          .sorted()
          .toList();
    }
  }

  static String source(String contract) throws IOException {
    return Files.readString(CONTRACTS.resolve(contract));
  }

  /** Loads a plugin that holds the host to a contract, and returns its storage. */
  Map<String, Object> witness(String id, String contract) throws IOException {
    Path mod = mod(id, source("lib/witness.luau"), ALL_PERMISSIONS);
    write(id + "/plugin/shapes.luau", source("lib/shapes.luau"));
    write(id + "/plugin/contract.luau", contract);
    return simulation.host().storage(simulation.host().load(PluginSource.of(mod)));
  }
}
