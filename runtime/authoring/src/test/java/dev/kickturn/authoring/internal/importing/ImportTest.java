package dev.kickturn.authoring.internal.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.matching.JointMap;
import dev.kickturn.engine.Blender;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.io.TempDir;

/** Imports files that a test writes, and measures the skater in the result. */
abstract class ImportTest {
  /** A live skater faces +X, so his left is -Z. */
  static final Vector3 AHEAD = Vector3.X;

  static final Vector3 LEFT = new Vector3(0, 0, -1);
  static final Vector3 DOWN = new Vector3(0, -1, 0);

  private static final Skeleton SKATER = SkaterRig.skeleton();

  @TempDir Path folder;
  ImportOptions options = ImportOptions.DEFAULT;

  Path write(String name, String text) {
    try {
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Imported read(String name) {
    return Importer.read(name, folder.resolve(name), options);
  }

  Imported read(String name, String text) {
    write(name, text);
    return read(name);
  }

  AbstractThrowableAssert<?, ? extends Throwable> refusal(String name, String text) {
    return assertThatThrownBy(() -> read(name, text)).isInstanceOf(InvalidInputException.class);
  }

  void map(String yaml) {
    options = options.withJointMap(JointMap.read("map.yaml", write("map.yaml", yaml)));
  }

  /** A joint in the frame of the one that places the skater. */
  static Transform joint(FasContent clip, double seconds, String name) {
    Pose pose = SKATER.restPose();
    clip.body().sample(seconds, pose, new Blender(SkaterRig.JOINTS));
    return SKATER.world(pose, SKATER.indexOf(name).orElseThrow());
  }

  static Vector3 bone(FasContent clip, double seconds, String from, String to) {
    return joint(clip, seconds, to).position().minus(joint(clip, seconds, from).position());
  }

  /** How far the hips have turned from standing, in the axes of a file with Y up that faces +Z. */
  static Rotation hipsTurn(FasContent clip, double seconds) {
    Rotation hips = joint(clip, seconds, "Hips").rotation();
    return turn(Vector3.Y, -90).times(hips).times(new Rotation(0.5, 0.5, 0.5, 0.5).inverse());
  }

  static Rotation turn(Vector3 axis, double degrees) {
    return Rotation.about(axis, Math.toRadians(degrees));
  }

  static double degrees(Vector3 a, Vector3 b) {
    return Math.toDegrees(
        Math.atan2(a.cross(b).length(), a.x() * b.x() + a.y() * b.y() + a.z() * b.z()));
  }

  static void assertAlong(Vector3 actual, Vector3 expected) {
    assertThat(degrees(actual, expected)).as("%s along %s", actual, expected).isLessThan(0.1);
  }

  static void assertSameTurn(Rotation actual, Rotation expected) {
    assertThat(Math.toDegrees(actual.angleTo(expected))).isLessThan(0.1);
  }

  static void assertSameMotion(FasContent actual, FasContent expected) {
    assertThat(actual.duration()).isEqualTo(expected.duration());
    for (int frame = 0; frame < expected.body().frames(); frame++) {
      for (Bone bone : Bone.ALL) {
        Transform one = joint(actual, expected.body().time(frame), bone.label());
        Transform other = joint(expected, expected.body().time(frame), bone.label());
        assertThat(one.position().minus(other.position()).length())
            .as("%s in frame %s", bone, frame)
            .isLessThan(0.002);
        assertThat(Math.toDegrees(one.rotation().angleTo(other.rotation())))
            .as("%s in frame %s", bone, frame)
            .isLessThan(2);
      }
    }
  }
}
