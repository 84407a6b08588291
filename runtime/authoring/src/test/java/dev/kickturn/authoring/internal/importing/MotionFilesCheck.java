package dev.kickturn.authoring.internal.importing;

import static dev.kickturn.authoring.internal.importing.ImportTest.degrees;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.kickturn.authoring.internal.importing.matching.JointMap;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Imports every animation in the folder {@code -Dkickturn.motion}, against {@link Reference}. */
class MotionFilesCheck {
  private static final double MOST_DEGREES = 5;
  private static final Skeleton SKATER = SkaterRig.skeleton();

  /** The left arm's three joints and the left leg's, as each family of files names them. */
  private static final List<List<String>> NAMINGS =
      List.of(
          List.of("LeftArm", "LeftForeArm", "LeftHand", "LeftUpLeg", "LeftLeg", "LeftFoot"),
          List.of("LeftShoulder", "LeftElbow", "LeftWrist", "LeftHip", "LeftKnee", "LeftAnkle"),
          List.of("upperarm.l", "lowerarm.l", "wrist.l", "upperleg.l", "lowerleg.l", "foot.l"));

  private record Pair(int frame, String bone, Vector3 source, Vector3 skater) {}

  @TestFactory
  List<DynamicTest> everyAnimationIsImportedFaithfully() throws IOException {
    String folder = System.getProperty("kickturn.motion", "");
    assertThat(folder).as("the folder of motion files, -Dkickturn.motion=DIR").isNotBlank();
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of(folder))) {
      for (Path file : files.filter(it -> Importer.isMotionFile(it.toString())).sorted().toList()) {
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

  private static void check(String name, Path file, Reference source) {
    ImportOptions options =
        source.name() == null
            ? ImportOptions.DEFAULT
            : ImportOptions.DEFAULT.withAnimation(source.name());
    Map<String, Matrix> start = source.world().apply(0);
    Optional<List<String>> naming =
        NAMINGS.stream().filter(start.keySet()::containsAll).findFirst();
    if (naming.isEmpty()) {
      checkObject(name, file, source, options);
      return;
    }
    List<Pair> pairs = pairs(load(name, file, options), source, naming.get());
    // A capture starts on its feet. A glTF file has Y up, and may start lying down.
    Vector3 leg = line(start, naming.get().get(5), naming.get().get(3));
    boolean zUp = source.name() == null && leg.z() > leg.y();
    Rotation upright = ImportTest.turn(Vector3.X, zUp ? -90 : 0);
    Rotation toSkater = heading(pairs, upright).times(upright);

    Pair worst =
        pairs.stream()
            .max(Comparator.comparingDouble(it -> degrees(toSkater.apply(it.source), it.skater)))
            .orElseThrow();
    assertThat(degrees(toSkater.apply(worst.source), worst.skater))
        .as("%s: %s in frame %s", name, worst.bone, worst.frame)
        .isLessThan(MOST_DEGREES);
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

  private static List<Pair> pairs(FasContent clip, Reference source, List<String> left) {
    List<Pair> pairs = new ArrayList<>();
    Pose pose = new Pose(SkaterRig.JOINTS);
    for (int frame = 0; frame < clip.body().frames(); frame++) {
      clip.body().frame(frame, pose);
      Map<String, Matrix> world = source.world().apply(clip.body().time(frame));
      for (boolean right : Arrays.asList(false, true)) {
        List<String> theirs = onSide(left, right);
        List<String> ours = onSide(NAMINGS.get(0), right);
        for (int bone : new int[] {0, 1, 3, 4}) {
          Vector3 skater = place(pose, ours.get(bone + 1)).minus(place(pose, ours.get(bone)));
          Vector3 line = line(world, theirs.get(bone), theirs.get(bone + 1));
          pairs.add(new Pair(frame, ours.get(bone), line, skater));
        }
      }
    }
    return pairs;
  }

  /** The one turn about the vertical that best fits the whole clip. */
  private static Rotation heading(List<Pair> pairs, Rotation upright) {
    double sine = 0;
    double cosine = 0;
    for (Pair pair : pairs) {
      Vector3 from = upright.apply(pair.source);
      sine += from.cross(pair.skater).y();
      cosine += from.x() * pair.skater.x() + from.z() * pair.skater.z();
    }
    return Rotation.about(Vector3.Y, Math.atan2(sine, cosine));
  }

  private static List<String> onSide(List<String> left, boolean right) {
    return right
        ? left.stream().map(it -> it.replace("Left", "Right").replace(".l", ".r")).toList()
        : left;
  }

  private static Vector3 line(Map<String, Matrix> world, String from, String to) {
    return world.get(to).column(3).minus(world.get(from).column(3));
  }

  private static Vector3 place(Pose pose, String joint) {
    return SKATER.world(pose, SKATER.indexOf(joint).orElseThrow()).position();
  }
}
