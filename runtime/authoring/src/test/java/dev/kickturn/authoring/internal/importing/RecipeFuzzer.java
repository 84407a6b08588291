package dev.kickturn.authoring.internal.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.authoring.internal.recipe.RecipeBaker;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Jazzer's target for recipes, from their bytes to a clip. */
public final class RecipeFuzzer {
  private RecipeFuzzer() {}

  public static void fuzzerInitialize() throws IOException {
    Fuzzing.sow(seeds());
  }

  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    bakes(Path.of("input.clip.yaml"), bytes);
  }

  static boolean bakes(Path file, byte[] bytes) throws IOException {
    byte[] clip;
    try {
      clip = new RecipeBaker(file.toAbsolutePath().getParent()).bake(Files.write(file, bytes));
    } catch (InvalidInputException refused) {
      return false;
    }
    FasFile.read("the baked clip", clip);
    return true;
  }

  static List<byte[]> seeds() {
    return Stream.of(
            "seconds: 1\ntakeoff: 0.1\nlanding: none\nrate: 9\nloop: true\nreverse: true\namount: -2\nkeys: {Hips: [{at: 1, yaw: 90, ease: back_out}]}",
            "rate: 4\npose: regular\nmirror: true\nkeys: {Board: [{at: 1, up: 0.4}]}\nholds:\n- {joint: [LeftFoot], at: 0, until: 1, fade: 0}\n- {joint: LeftHand, place: [0, 1, 0]}\n- {joint: RightHand, place: nose}",
            "rate: 5\namount: {Head: 2}\nlayers:\n- {at: 0.2, weight: 1, mask: Neck, priority: core, loop: true, keys: {Head: [{at: 1, roll: 9}]}}")
        .map(it -> it.getBytes(UTF_8))
        .toList();
  }
}
