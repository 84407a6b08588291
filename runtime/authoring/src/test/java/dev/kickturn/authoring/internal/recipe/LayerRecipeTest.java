package dev.kickturn.authoring.internal.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.layers.Layer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Layers, mirroring and the project's rig. */
class LayerRecipeTest {
  private static final String ARM =
      "keys: {RightArm: [{at: 0, roll: -20}, {at: 1, roll: -90, pitch: 15}]}\n";

  @TempDir Path home;

  @Test
  void keysAloneAreAddedAndMeanWhatTheyMeanInAClip() throws IOException {
    LayerContent layer = layer("arm", ARM);
    Pose pose = SkaterRig.skeleton().restPose();
    layer.applyTo(pose, 0);

    assertThat(layer.additive()).isTrue();
    assertThat(layer.joints()).containsExactly(47);
    Rotation atRest = SkaterRig.skeleton().world(SkaterRig.skeleton().restPose(), 47).rotation();
    assertSame(
        SkaterRig.skeleton().world(pose, 47).rotation(),
        Rotation.about(Vector3.Z, Math.toRadians(-20)).times(atRest));
  }

  @Test
  void aSourceOverridesTheUpperBodyUnlessAMaskSaysOtherwise() throws IOException {
    FasContent clip = clip("arm", ARM);
    LayerContent layer = layer("over", "source: arm.clip.yaml");

    assertThat(layer.additive()).isFalse();
    assertThat(layer.joints())
        .containsExactly(42, 43, 44, 45, 46, 47, 48, 49, 101, 102, 103, 275, 276, 277, 278);
    assertSame(layer.motion().sample(1, 5).rotation(), clip.body().sample(1, 47).rotation());
    assertThat(layer("all", "{source: arm.clip.yaml, mask: Hips}").joints()).hasSize(22);
    assertThat(layer("leg", "keys: {LeftLeg: [{at: 0, pitch: 5}]}").joints()).containsExactly(342);
  }

  @Test
  void anAdditiveSourceCountsFromItsFirstFrame() throws IOException {
    clip("arm", "keys: {RightArm: [{at: 0, roll: -20}, {at: 1, roll: -90}]}");
    LayerContent layer =
        layer("added", "{source: arm.clip.yaml, trim: [0.5, 1], additive: true, mask: RightArm}");

    assertSame(layer.motion().sample(0, 0).rotation(), Rotation.IDENTITY);
    assertThat(Math.toDegrees(layer.motion().sample(0.5, 0).rotation().angleTo(Rotation.IDENTITY)))
        .isCloseTo(35, within(0.01));
  }

  @Test
  void aMirroredLayerIsTheOtherSidesKeysAndTwiceIsTheOriginal() throws IOException {
    LayerContent original = layer("arm", ARM + "markers: {up: [1, 0.5]}\ntakeoff: 0.25");
    LayerContent left =
        layer("left", "keys: {LeftArm: [{at: 0, roll: 20}, {at: 1, roll: 90, pitch: 15}]}");
    LayerContent image = layer("image", "{source: arm.layer.yaml, mirror: true}");
    LayerContent again = layer("again", "{source: image.layer.yaml, mirror: true}");

    assertThat(image.joints()).containsExactly(276);
    assertSame(image.motion().sample(0.7, 0).rotation(), left.motion().sample(0.7, 0).rotation());
    assertThat(again).usingRecursiveComparison().ignoringFields("motion").isEqualTo(original);
    assertThat(again.markers())
        .containsExactly(new Layer.Marker("up", 0.5), new Layer.Marker("up", 1));
    assertSame(
        again.motion().sample(0.7, 0).rotation(), original.motion().sample(0.7, 0).rotation());
  }

  @Test
  void aMirroredClipIsReflectedAcrossTheBoardAndTwiceIsTheOriginal() throws IOException {
    FasContent original =
        clip(
            "flip",
            "keys: {Hips: [{at: 1, yaw: 50, left: 0.2, forward: 0.1}], LeftLeg: [{at: 1, pitch: 40}], Board: [{at: 1, roll: 70, left: 0.1}]}");
    FasContent image = clip("image", "{source: flip.clip.yaml, mirror: true}");
    FasContent again = clip("again", "{source: image.clip.yaml, mirror: true}");

    Vector3 left = place(original, 343);
    assertThat(place(image, 10).minus(new Vector3(left.x(), left.y(), -left.z())).length())
        .isLessThan(1e-5);
    FasContent board = clip("board", "keys: {Board: [{at: 1, roll: -70, left: -0.1}]}");
    assertSame(image.board().sample(1, 0).rotation(), board.board().sample(1, 0).rotation());
    assertThat(
            image
                .board()
                .sample(1, 0)
                .position()
                .minus(board.board().sample(1, 0).position())
                .length())
        .isLessThan(1e-6);
    assertThat(place(again, 343).minus(left).length()).isLessThan(1e-6);
    assertSame(again.board().sample(1, 0).rotation(), original.board().sample(1, 0).rotation());
  }

  @Test
  void theProjectsRigIsThatOfARecipeThatNamesNone() throws IOException {
    Pose real = SkaterRig.skeleton().restPose();
    real.set(50, Transform.of(Rotation.IDENTITY, new Vector3(0.125, 0, 0)));
    Path rig =
        Files.write(
            home.resolve("rig.fas"),
            FasWriter.write(FasContent.of(Motion.builder().add(0, real).build())));
    Path recipe = Files.writeString(home.resolve("arm.clip.yaml"), ARM);

    FasFile clip = FasFile.read("arm", new RecipeBaker(home, rig).bake(recipe));

    assertThat(clip.isMadeUp()).isFalse();
    assertThat(clip.decode().body().sample(1, 50).position().x()).isEqualTo(0.125);
    assertThatThrownBy(() -> new RecipeBaker(home, home.resolve("none.fas")).bake(recipe))
        .hasMessageContaining("kickturn.rig: none.fas");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rig: a.fas                                           | "rig" is for a clip
          pose: goofy                                          | "pose" is for a clip
          layers: []                                           | "layers" is for a clip
          keys: {Board: [{at: 1, roll: 5}]}                    | leaves the board to the game
          keys: {Hips: [{at: 1, up: 0.1}]}                     | only turns joints
          seconds: 1                                           | needs a "source" or "keys"
          source: hips.clip.yaml                               | add `mask: Hips`
          {keys: {Head: [{at: 1, yaw: 5}]}, mask: LeftArm}     | none of the joints
          {keys: {Head: [{at: 1, yaw: 5}]}, markers: {nod: 2}} | from 0 to 1
          """)
  void whatCannotApplyToALayerIsNamedAtItsLine(String recipe, String why) throws IOException {
    clip("hips", "keys: {Hips: [{at: 1, yaw: 90}]}");

    assertThatThrownBy(() -> layer("bad", "# One.\n" + recipe))
        .hasMessageStartingWith("bad.layer.yaml:2")
        .hasMessageContaining(why);
  }

  @Test
  void aClipCannotStartFromALayer() throws IOException {
    layer("arm", ARM);

    assertThatThrownBy(() -> clip("bad", "source: arm.layer.yaml"))
        .hasMessageContaining("is a layer");
  }

  @Test
  void noShortenedFileIsTakenForALayer() throws IOException {
    byte[] file = bake("arm.layer.yaml", ARM + "rate: 2\nmarkers: {up: 1}");

    IntStream.range(0, file.length)
        .forEach(
            length ->
                assertThatThrownBy(() -> LayerFile.read("a", Arrays.copyOf(file, length)))
                    .isInstanceOf(InvalidInputException.class));
  }

  private LayerContent layer(String name, String recipe) throws IOException {
    return LayerFile.read(name, bake(name + ".layer.yaml", recipe));
  }

  private FasContent clip(String name, String recipe) throws IOException {
    return FasFile.read(name, bake(name + ".clip.yaml", recipe)).decode();
  }

  private byte[] bake(String name, String recipe) throws IOException {
    return new RecipeBaker(home).bake(Files.writeString(home.resolve(name), recipe));
  }

  private static Vector3 place(FasContent clip, int joint) {
    Pose pose = new Pose(SkaterRig.JOINTS);
    clip.body().frame(clip.body().frames() - 1, pose);
    return SkaterRig.skeleton().world(pose, joint).position();
  }

  private static void assertSame(Rotation actual, Rotation expected) {
    assertThat(actual.angleTo(expected)).isLessThan(1e-5);
  }
}
