package dev.kickturn.authoring.internal.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfTest extends ImportTest {
  private static final double[] TWO_SECONDS = {0, 2};
  private static final Gltf RISE =
      Gltf.hips("translation", "LINEAR", TWO_SECONDS, 0, 0, 0, 0, 1, 0);

  private static void assertRisen(FasContent clip, double seconds, double metres) {
    assertThat(joint(clip, seconds, "Hips").position().y() + 0.031).isCloseTo(metres, within(1e-4));
  }

  private FasContent clip(Gltf gltf) {
    return read("a.gltf", gltf.embedded()).clip();
  }

  @Test
  void linearKeysAreJoinedByAStraightLine() {
    assertRisen(clip(RISE), 0.5, 0.25);
  }

  @Test
  void aStepHoldsUntilTheNextKey() {
    FasContent clip =
        clip(Gltf.hips("translation", "STEP", new double[] {0, 0.1, 1}, 0, 0, 0, 0, 1, 0, 0, 2, 0));

    assertRisen(clip, 5 / 60.0, 0);
    assertRisen(clip, 0.1, 1);
    assertRisen(clip, 59 / 60.0, 1);
    assertRisen(clip, 1, 2);
  }

  // A quarter of the way, the weights are 0.140625 for the tangent out, 0.15625 for the next value
  // and -0.046875 for its tangent in. Tangents count twice, for the two seconds between the keys.
  @Test
  void aCubicSplineFollowsItsTangents() {
    double[] keys = {0, 9, 0, 0, 0, 0, 0, 3, 0, 0, -2, 0, 0, 1, 0, 0, 9, 0};

    assertRisen(
        clip(Gltf.hips("translation", "CUBICSPLINE", TWO_SECONDS, keys)),
        0.5,
        0.140625 * 6 + 0.15625 + 0.046875 * 4);
  }

  @Test
  void aCubicRotationIsNormalised() {
    double[] keys = new double[24];
    keys[7] = 1;
    keys[17] = 1;

    FasContent clip = clip(Gltf.hips("rotation", "CUBICSPLINE", TWO_SECONDS, keys));

    assertSameTurn(
        hipsTurn(clip, 0.5), turn(Vector3.Y, Math.toDegrees(2 * Math.atan2(0.15625, 0.84375))));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, -1, 0.98})
  void aRotationTakesTheShortArcWhateverItsSignOrLength(double factor) {
    double part = Math.sqrt(0.5) * factor;

    FasContent clip =
        clip(Gltf.hips("rotation", "LINEAR", TWO_SECONDS, 0, 0, 0, 1, 0, part, 0, part));

    assertSameTurn(hipsTurn(clip, 0.5), turn(Vector3.Y, 22.5));
    assertThat(clip.body().sample(2, 7).rotation().dot(clip.body().sample(2, 7).rotation()))
        .isCloseTo(1, within(1e-5));
  }

  @Test
  void aFullTurnInFourKeysIsStillAFullTurn() {
    double s = Math.sqrt(0.75);
    double[] keys = {0, 0, 0, 1, 0, s, 0, 0.5, 0, -s, 0, 0.5, 0, 0, 0, 1};

    FasContent clip = clip(Gltf.hips("rotation", "LINEAR", new double[] {0, 1, 2, 3}, keys));

    for (int half = 0; half <= 6; half++) {
      assertSameTurn(hipsTurn(clip, half / 2.0), turn(Vector3.Y, 60.0 * half));
    }
  }

  @ParameterizedTest
  @CsvSource({"LINEAR, 0.005, 1", "LINEAR, 0.5, 0", "STEP, 0.5, 0"})
  void aFullTurnWithinAFrameIsAWarningButStepsAreNot(String kind, double step, int warnings) {
    double s = Math.sqrt(0.75);
    double[] keys = {0, 0, 0, 1, 0, s, 0, 0.5, 0, -s, 0, 0.5, 0, 0, 0, 1};
    double[] times = {1, 1 + step, 1 + 2 * step, 1 + 3 * step};

    assertThat(read("a.gltf", Gltf.hips("rotation", kind, times, keys).embedded()).warnings())
        .filteredOn(it -> it.contains("half a turn"))
        .hasSize(warnings);
  }

  @Test
  void rotationsMayBeNormalisedShortsInASparseAccessor() throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(20).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putFloat(0).putFloat(2).putInt(1);
    bytes.putShort((short) 0).putShort((short) -23170).putShort((short) 0).putShort((short) 23170);
    Files.write(folder.resolve("a.bin"), bytes.array());
    String sparse =
        """
        "componentType":5122,"normalized":true,"sparse":{"count":1,
        "indices":{"bufferView":0,"byteOffset":8,"componentType":5121},
        "values":{"bufferView":0,"byteOffset":12}}""";
    String json =
        Gltf.hips("rotation", "LINEAR", TWO_SECONDS, new double[8])
            .json("a.bin")
            .replace("\"bufferView\":0,\"byteOffset\":8,\"componentType\":5126", sparse);

    assertSameTurn(hipsTurn(read("a.gltf", json).clip(), 1), turn(Vector3.Y, -45));
  }

  @Test
  void oneOfSeveralAnimationsIsChosenByName() {
    String two = RISE.embedded().replace("\"animations\":[", "\"animations\":[{},");
    refusal("a.gltf", two).hasMessageEndingWith("choose one by name: \"#1\", \"Move\"");

    options = options.withAnimation("Mvoe");
    refusal("a.gltf", two).hasMessageEndingWith("Did you mean \"Move\"?");

    options = options.withAnimation("move");
    assertRisen(read("a.gltf").clip(), 2, 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"my%20data+1.bin", "my data+1.bin", "./my data+1.bin"})
  void aBufferBesideTheFileIsReadAndAMissingTextureIsNoFault(String uri) throws IOException {
    Path buffer = Files.write(folder.resolve("my data+1.bin"), RISE.buffer());
    String json = RISE.json(uri).replace("\"nodes\"", "\"images\":[{\"uri\":\"a.png\"}],\"nodes\"");

    Imported imported = read("a.gltf", json);

    assertRisen(imported.clip(), 2, 1);
    assertThat(imported.inputs()).contains(buffer.toRealPath());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"../a.bin", "%2E%2E/a.bin", "..\\\\a.bin", "x/../../a.bin", "URI", "PATH"})
  void aBufferOutsideTheFolderIsRefused(String uri) throws IOException {
    Path outside = Files.write(folder.resolve("a.bin"), RISE.buffer());
    Files.createDirectory(folder.resolve("in"));
    String reference =
        uri.replace("URI", outside.toUri().toString())
            .replace("PATH", outside.toString().replace('\\', '/'));

    refusal("in/a.gltf", RISE.json(reference)).hasMessageContaining("outside the file's folder");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs special rights")
  void aLinkOutOfTheFolderIsRefused() throws IOException {
    Path outside = Files.write(folder.resolve("a.bin"), RISE.buffer());
    Files.createSymbolicLink(Files.createDirectory(folder.resolve("in")).resolve("a.bin"), outside);

    refusal("in/a.gltf", RISE.json("a.bin")).hasMessageContaining("outside the file's folder");
  }

  @Test
  void aTextureOutsideTheFolderIsNeitherAFaultNorAnInput() throws IOException {
    write("a.png", "");
    Files.createDirectory(folder.resolve("in"));
    String json =
        RISE.embedded().replace("\"nodes\"", "\"images\":[{\"uri\":\"../a.png\"}],\"nodes\"");

    assertThat(read("in/a.gltf", json).inputs()).containsExactly(folder.resolve("in/a.gltf"));
  }

  @Test
  void aFloodOfBuffersIsRefused() {
    String json = RISE.embedded().replace("\"buffers\":[", "\"buffers\":[" + "{},".repeat(20_000));

    refusal("a.gltf", json).hasMessageContaining("20001 buffers");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "accessors":   | "accessors"                  | a.gltf:4: not valid glTF: Unexpected character
          "name":"Hips"  | "name":"Hips",               | ('}'): was expecting double-quote
          "name":"Hips"  | /* the hips */               | ('/'): maybe a comment?
          LINEAR         | SMOOTH                       | a.gltf:3: not valid glTF: Invalid value for interpolation
          "name":"Hips"  | "children":"x"               | a.gltf:2: not valid glTF 2.0: "children" has the wrong kind
          "2.0"          | "1.0"                        | not glTF 2.0
          "name":"Hips"  | "children":[0]               | their own ancestors
          "name":"Hips"  | "children":[5]               | refers to node 5, which it does not have
          "output":1     | "output":7                   | refers to accessor 7
          LINEAR         | CUBICSPLINE                  | does not fit 2 CUBICSPLINE keys
          "count":2      | "count":200                  | reaches past the end
          "count":2      | "count":2000000000           | over 16000000 numbers
          "byteOffset":0 | "byteOffset":4               | must rise from 0 or more
          "buffer":0     | "buffer":0,"byteOffset":9000 | cut short
          base64,        | base64,!                     | not valid base64
          "animations"   | "other"                      | it has no animation
          """)
  void aFaultGetsItsCause(String good, String bad, String message) {
    refusal("a.gltf", RISE.embedded().replace(good, bad)).hasMessageContaining(message);
  }

  @Test
  void deepNestingIsRefused() {
    refusal("a.gltf", "{\"extras\":" + "[".repeat(100_000)).hasMessageContaining("200 levels");

    Gltf chain = Gltf.hips("translation", "LINEAR", new double[] {0}, 0, 0, 0);
    for (int node = 0; node < 5000; node++) {
      chain.node("\"children\":[" + node + "]");
    }
    refusal("a.gltf", chain.embedded()).hasMessageContaining("more than 200 deep");
  }

  @Test
  void aGlbThatIsCutOrHasAnyByteChangedIsReadOrRefusedButNeverCrashes() throws IOException {
    byte[] glb = RISE.glb();
    for (int at = 0; at < glb.length; at++) {
      Files.write(folder.resolve("a.glb"), Arrays.copyOf(glb, at));
      assertThatThrownBy(() -> read("a.glb")).isInstanceOf(InvalidInputException.class);

      byte[] changed = glb.clone();
      changed[at] ^= 1;
      Files.write(folder.resolve("a.glb"), changed);
      try {
        assertThat(read("a.glb").clip().body().joints()).isEqualTo(8);
      } catch (InvalidInputException refusal) {
        assertThat(refusal).hasMessageStartingWith("a.glb");
      }
    }
  }
}
