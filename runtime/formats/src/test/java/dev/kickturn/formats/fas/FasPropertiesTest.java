package dev.kickturn.formats.fas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class FasPropertiesTest {
  private static final float[] LIMITS = {
    1000, 1000, 1000, 1.01f, 1.01f, 1.01f, 1.01f, 1e6f, 1e6f, 1e6f
  };

  record Clip(FasVersion version, int joints, int frames, long seed) {
    FasContent content() {
      Random random = new Random(seed);
      float[] times = new float[frames];
      for (int frame = 0; frame < frames; frame++) {
        times[frame] = times[Math.max(0, frame - 1)] + random.nextInt(3) * random.nextFloat();
      }
      boolean compact = version == FasVersion.FAS3;
      boolean board = version == FasVersion.FAS2 || (compact && random.nextBoolean());
      boolean masked = compact && random.nextBoolean();
      int takeoff = random.nextInt(frames);
      return new FasContent(
          motion(random, joints, times),
          board ? motion(random, 1, times) : null,
          random.nextBoolean() ? times[takeoff] : -1,
          random.nextBoolean() ? times[random.nextInt(takeoff, frames)] : -1,
          JointSet.range(0, joints).filter(joint -> masked && random.nextBoolean()));
    }
  }

  enum Damage {
    FLIP,
    OVERWRITE,
    CUT,
    GROW
  }

  record Mutation(Damage damage, int place, int word) {
    byte[] applyTo(byte[] file) {
      if (file.length < Integer.BYTES) {
        return file;
      }
      int at = place % (file.length - Integer.BYTES + 1);
      return switch (damage) {
        case FLIP -> {
          file[at] ^= (byte) (1 << (word & 7));
          yield file;
        }
        case OVERWRITE -> FasBytes.patch(file, at, Float.intBitsToFloat(word));
        case CUT -> Arrays.copyOf(file, at);
        case GROW -> Arrays.copyOf(file, file.length + 1 + (word & 63));
      };
    }
  }

  @Property(seed = "1", tries = 200, edgeCases = EdgeCasesMode.NONE)
  void aWrittenClipReadsBackAsItWas(@ForAll("clips") Clip clip) {
    FasContent content = clip.content();

    FasFile file = FasFile.read("a.fas", FasWriter.write(content, clip.version()));

    assertThat(file.header().version()).isEqualTo(clip.version());
    assertSame(file.decode(), content);
  }

  @Property(seed = "2", tries = 1000, edgeCases = EdgeCasesMode.NONE)
  @StatisticsReport(onFailureOnly = true)
  void aMutatedClipIsReadWithinTheRulesOrRefusedByName(
      @ForAll("clips") Clip clip, @ForAll("mutations") List<Mutation> mutations) {
    byte[] bytes = FasWriter.write(clip.content(), clip.version());
    for (Mutation mutation : mutations) {
      bytes = mutation.applyTo(bytes);
    }

    Statistics.collect(isRead(bytes));
    Statistics.coverage(
        outcomes -> {
          outcomes.check(true).percentage(share -> share > 5);
          outcomes.check(false).percentage(share -> share > 5);
        });
  }

  @Provide
  Arbitrary<Clip> clips() {
    return Combinators.combine(
            Arbitraries.of(FasVersion.class),
            Arbitraries.oneOf(
                Arbitraries.integers().between(1, 10), Arbitraries.integers().between(1, 395)),
            Arbitraries.integers().between(1, 6),
            Arbitraries.longs())
        .as(Clip::new);
  }

  /** Half of them fall on the start, where the counts, flags and times are. */
  @Provide
  Arbitrary<List<Mutation>> mutations() {
    return Combinators.combine(
            Arbitraries.of(Damage.class),
            Arbitraries.oneOf(
                Arbitraries.integers().between(0, 60), Arbitraries.integers().greaterOrEqual(0)),
            Arbitraries.oneOf(
                Arbitraries.integers(),
                Arbitraries.of(Float.NaN, Float.NEGATIVE_INFINITY, -1f, 1.02f, 1001f, 1.1e6f)
                    .map(Float::floatToIntBits)))
        .as(Mutation::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(3);
  }

  private static boolean isRead(byte[] bytes) {
    FasFile file;
    try {
      file = FasFile.read("a.fas", bytes);
    } catch (InvalidInputException refusal) {
      assertThat(refusal.lines()).isNotEmpty().allMatch(line -> line.startsWith("a.fas: "));
      return false;
    }
    FasContent content = file.decode();
    assertWithinLimits(values(content.body()));
    assertWithinLimits(values(content.board()));
    assertThat(List.of(content.takeoff(), content.landing()))
        .allMatch(mark -> mark == -1 || (mark >= 0 && mark <= content.duration()));
    return true;
  }

  private static void assertWithinLimits(float[] values) {
    for (int at = 0; at < values.length; at++) {
      if (!(Math.abs(values[at]) <= LIMITS[at % LIMITS.length])) {
        throw new AssertionError("Channel " + at % LIMITS.length + " was read as " + values[at]);
      }
    }
  }

  private static void assertSame(FasContent actual, FasContent expected) {
    assertThat(actual.takeoff()).isEqualTo(expected.takeoff());
    assertThat(actual.landing()).isEqualTo(expected.landing());
    assertThat(actual.rotationOnly()).isEqualTo(expected.rotationOnly());
    assertThat(actual.body().frames()).isEqualTo(expected.body().frames());
    for (int frame = 0; frame < expected.body().frames(); frame++) {
      assertThat(actual.body().time(frame)).isEqualTo(expected.body().time(frame));
    }
    assertThat(values(actual.body())).isEqualTo(values(expected.body()));
    assertThat(values(actual.board())).isEqualTo(values(expected.board()));
  }

  /** Few numbers change from frame to frame, so some joints are still and some nearly so. */
  private static Motion motion(Random random, int joints, float[] times) {
    Motion.Builder motion = Motion.builder();
    Pose pose = new Pose(joints);
    float[] values = new float[LIMITS.length];
    for (float time : times) {
      for (int joint = 0; joint < joints; joint++) {
        pose.get(joint, values, 0);
        for (int channel = 0; channel < values.length; channel++) {
          if (motion.frames() == 0 || random.nextInt(30) == 0) {
            float share = random.nextInt(10) == 0 ? 1 : random.nextFloat(0.001f, 1);
            values[channel] = LIMITS[channel] * (random.nextBoolean() ? share : -share);
          }
        }
        pose.set(joint, values, 0);
      }
      motion.add(time, pose);
    }
    return motion.build();
  }

  private static float[] values(Motion motion) {
    if (motion == null) {
      return new float[0];
    }
    float[] values = new float[motion.frames() * motion.joints() * LIMITS.length];
    Pose pose = new Pose(motion.joints());
    for (int frame = 0; frame < motion.frames(); frame++) {
      motion.frame(frame, pose);
      for (int joint = 0; joint < motion.joints(); joint++) {
        pose.get(joint, values, (frame * motion.joints() + joint) * LIMITS.length);
      }
    }
    return values;
  }
}
