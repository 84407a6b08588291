package dev.kickturn.authoring.internal.importing;

import static dev.kickturn.authoring.internal.importing.ImportTest.degrees;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.kickturn.authoring.internal.importing.matching.JointMap;
import dev.kickturn.authoring.internal.importing.retargeting.Travel;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Imports every animation in the folder {@code -Dkickturn.motion}, and holds it to its source.
 * Where the glTF files there have no rest pose, {@code -Dkickturn.restPose} names one that has.
 */
class MotionFilesCheck {
  private static final double MOST_FOR_LIMBS = 5;
  private static final double MOST_DEGREES = 10;
  private static final double MOST_SLIDING = 0.03;
  private static final double DEEPEST_SOLE = 0.02;
  private static final ImportOptions KEPT = ImportOptions.DEFAULT.withTravel(Travel.KEEP);

  @TestFactory
  List<DynamicTest> everyAnimationIsImportedFaithfully() throws IOException {
    String folder = System.getProperty("kickturn.motion", "");
    assertThat(folder).as("the folder of motion files, -Dkickturn.motion=DIR").isNotBlank();
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of(folder))) {
      for (Path file :
          files.filter(it -> it.toString().matches(".*\\.(bvh|glb|gltf|vrma)")).sorted().toList()) {
        for (Reference animation : Reference.of(file)) {
          String name =
              file.getFileName() + (animation.name() == null ? "" : " " + animation.name());
          tests.add(dynamicTest(name, () -> check(name, file, animation)));
        }
      }
    }
    assertThat(tests).as("animations in %s", folder).isNotEmpty();
    return tests;
  }

  /** The folder {@code fbx} holds FBX files that were made from the BVH files of their names. */
  @TestFactory
  List<DynamicTest> anFbxGivesTheMotionOfItsBvh() throws IOException {
    Path folder = Path.of(System.getProperty("kickturn.motion", ""));
    List<DynamicTest> tests = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder.resolve("fbx"), "*.fbx")) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        Reference bvh = Reference.of(folder.resolve(name.replace(".fbx", ".bvh"))).get(0);
        tests.add(
            dynamicTest(
                name,
                () ->
                    checkLikeness(
                        name,
                        new Likeness(
                            load(name, file, KEPT), bvh, 0, bvh.world().apply(Reference.REST)),
                        false)));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private static void check(String name, Path file, Reference source) throws IOException {
    ImportOptions options = ImportOptions.DEFAULT.withAnimation(source.name());
    if (Likeness.naming(source).isEmpty()) {
      checkObject(name, file, source, options);
      return;
    }
    // A walk is kept in place unless its author says otherwise, and he is told so.
    boolean walks = warns(name, file, options, "treadmill");
    ImportOptions chosen = walks ? options.withTravel(Travel.KEEP) : options;
    FasContent clip = load(name, file, chosen);
    String restPose = System.getProperty("kickturn.restPose");
    Reference standing =
        restPose != null && name.contains(".glb") ? Reference.of(Path.of(restPose)).get(0) : source;
    double leftOut = source.duration() - clip.duration();
    checkLikeness(
        name,
        new Likeness(
            clip, source, leftOut < 1e-3 ? 0 : leftOut, standing.world().apply(Reference.REST)),
        warns(name, file, chosen, "planted feet slide"));
  }

  private static boolean warns(String name, Path file, ImportOptions options, String text) {
    return Importer.read(name, file, options).warnings().toString().contains(text);
  }

  private static void checkLikeness(String name, Likeness likeness, boolean warnedOfSliding) {
    Map<String, Double> degrees = likeness.worstDegrees();
    StringBuilder line = new StringBuilder(name + ":");
    degrees.forEach((part, angle) -> line.append(" %s %.1f".formatted(part, angle)));
    line.append(
        "; sliding %.1f cm/s, sole %.1f cm"
            .formatted(100 * likeness.extraSliding(), 100 * likeness.deepestSole()));
    System.out.println(line + (warnedOfSliding ? " (warned)" : ""));

    degrees.forEach(
        (part, angle) ->
            assertThat(angle)
                .as("%s", line)
                .isLessThan(part.equals("limbs") ? MOST_FOR_LIMBS : MOST_DEGREES));
    // Only a cartoon's legs may slide, and then not in silence.
    boolean excused = warnedOfSliding && likeness.hasCartoonLegs();
    assertThat(excused || likeness.extraSliding() < MOST_SLIDING).as("%s", line).isTrue();
    assertThat(likeness.deepestSole()).as("%s", line).isLessThan(DEEPEST_SOLE);
  }

  /** What is no humanoid is refused, until a map lets one of its objects drive the hips. */
  private static void checkObject(String name, Path file, Reference source, ImportOptions options) {
    assertThatThrownBy(() -> load(name, file, options)).hasMessageContaining("joint map");
    Map<String, Matrix> start = source.world().apply(0);
    for (String object : start.keySet()) {
      JointMap map =
          JointMap.of(YamlValue.parse("map", ("Hips: " + object).getBytes(UTF_8)).asMap());
      FasContent clip = load(name, file, options.withJointMap(map));
      Rotation first = ImportTest.hipsTurn(clip, 0);
      for (int frame = 0; frame < clip.body().frames(); frame++) {
        double seconds = clip.body().time(frame);
        Matrix now = source.world().apply(seconds).get(object);
        double risen = now.column(3).y() - start.get(object).column(3).y();
        assertThat(clip.body().sample(seconds, SkaterRig.HIPS).position().y() + 0.031 - risen)
            .as("%s: height of %s in frame %s", name, object, frame)
            .isBetween(-0.001, 0.001);
        Rotation turned = ImportTest.hipsTurn(clip, seconds).times(first.inverse());
        Vector3 axis = turned.apply(start.get(object).column(0));
        if (axis.length() > 0 && now.column(0).length() > 1e-6) {
          assertThat(degrees(axis, now.column(0)))
              .as("%s: turn of %s in frame %s", name, object, frame)
              .isLessThan(0.5);
        }
      }
    }
  }

  private static FasContent load(String name, Path file, ImportOptions options) {
    return FasFile.read(name, FasWriter.write(Importer.read(name, file, options).clip())).decode();
  }
}
