package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.layers.Layer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code Layers}, {@code @StylesTrick} and {@code @MirrorsTricks}. */
class LayersTest extends ProjectTest {
  private static final String IMPORT = "import dev.kickturn.layers.*;\n";

  static byte[] layer(float takeoff, int joint, Layer.Marker... markers) {
    Motion still = Motion.builder().add(0, new Pose(1)).add(1, new Pose(1)).build();
    return LayerFile.write(
        new LayerContent(true, List.of(joint), still, takeoff, -1, List.of(markers)));
  }

  @Test
  void aStyleGetsItsLayersConstantItsPermissionsAndItsPlaceInTheManifest() {
    project.clip("flips/arms-out.layer", layer(0.1f, 47, new Layer.Marker("\"é$L\\u000a", 0.5)));
    Result result =
        compile(
                IMPORT
                    + "@StylesTrick(trick = \"KickFlip\", pop = Pop.HIGH, layer = Layers.Path.Flips.ARMS_OUT) class Main {}")
            .clean();

    assertThat(result.source("com.example.KickturnEntry"))
        .contains(".define(\"kickflip\", Pop.HIGH, Layers.Flips.ARMS_OUT)");
    assertThat(result.manifest().layers())
        .extracting(Manifest.LayerEntry::path)
        .containsExactly("clips/flips/arms-out.layer");
    assertThat(result.output("clips/flips/arms-out.layer")).isPresent();
    assertThat(result.manifest().permissions())
        .extracting(Manifest.PermissionUse::name)
        .containsExactly("events.skater", "skater.animation", "skater.read");
  }

  @Test
  void withoutALayerTheNameIsTheAuthors() {
    project.source("Layers", "class Layers {}").withHandler().compile().clean();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @StylesTrick(trick = "ollie", layer = "clips/amrs.layer")      | UnknownLayer | Did you mean "clips/arms.layer"?
          @StylesTrick(trick = "ollie", layer = "clips/arms.layer.yaml") | UnknownLayer | Did you mean "clips/arms.layer"?
          @StylesTrick(trick = "ollie", layer = Clips.Path.FLIP)         | UnknownLayer | That is a clip
          @StylesTrick(trick = "ollie", layer = Layers.Path.WAVE)        | NoTakeoff    | no takeoff mark
          @StylesTrick(trick = "ol/ie", layer = Layers.Path.ARMS)        | BadTrickName | ol/ie
          @ReplacesTrick(trick = "ollie", clip = Layers.Path.ARMS)       | UnknownClip  | is a layer, not a clip
          """)
  void aStyleHasTheChecksOfAReplacement(String annotation, String tag, String text) {
    project.clip("arms.layer", layer(0.1f, 47)).clip("wave.layer", layer(-1, 47)).clip("flip.fas");

    assertThat(compile(IMPORT + annotation + " class Main {}").onlyError(tag).says(text).line())
        .isEqualTo(2);
  }

  @Test
  void anUnknownOrRepeatedTrickAndLegsInAStyleAreReported() {
    project.clip("legs.layer", layer(0.1f, 9));
    String style = "@StylesTrick(trick = \"tre flip\", layer = \"clips/legs.layer\")";

    assertThat(compile(IMPORT + style + style + " class Main {}").tags())
        .contains("UnknownTrick", "DuplicateReplacement", "StyleMovesFeet");
  }

  @Test
  void aDamagedLayerIsAnError() {
    project
        .clip("bad.layer", new byte[9])
        .withHandler()
        .compile()
        .onlyError("InvalidLayer")
        .says("src/main/clips/bad.layer");
  }

  @Test
  void aLayerIsNoClip() {
    project.clip("wave.layer", layer(-1, 47));

    assertThat(
            compile("class Main { @OnLoad void a(Animation it) { it.play(Layers.WAVE); } }").tags())
        .singleElement()
        .asString()
        .contains("cannot be converted");
  }

  @Test
  void mirroringAddsATwinOfEachMarkedClipAndSwapsItInForALeftFoot() {
    project.clip("flip.fas");
    Result result =
        compile(
            "@MirrorsTricks @ReplacesTrick(trick = \"ollie\", clip = Clips.Path.FLIP) class Main {}");
    RecordedGame game = result.start();

    assertThat(result.manifest().clips())
        .extracting(Manifest.ClipEntry::path)
        .containsExactly("clips/flip.fas", "mirrored/clips/flip.fas");
    assertThat(result.output("mirrored/clips/flip.fas").map(Hashes::sha256))
        .contains(result.manifest().clips().get(1).sha256());
    assertThat(game.tick(16)).noneMatch(call -> call.startsWith("animation.replace"));
    game.answer("skater.goofy", false);
    assertThat(game.tick(16))
        .contains("animation.replace[ollie, mirrored/clips/flip.fas, {speed=1.0}]");
    game.answer("skater.get", Map.of("switch", true));
    assertThat(game.tick(16)).contains("animation.replace[ollie, clips/flip.fas, {speed=1.0}]");
  }
}
