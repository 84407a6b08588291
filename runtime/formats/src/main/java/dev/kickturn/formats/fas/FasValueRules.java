package dev.kickturn.formats.fas;

import dev.kickturn.engine.Pose;
import dev.kickturn.formats.internal.Text;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The game's rules for the numbers in a clip file. */
final class FasValueRules {
  private static final float SCALE = 1000;
  private static final float ROTATION = 1.01f;
  private static final float POSITION = 1e6f;
  private static final float[] LIMITS = {
    SCALE, SCALE, SCALE, ROTATION, ROTATION, ROTATION, ROTATION, POSITION, POSITION, POSITION
  };
  private static final int BATCH_TRANSFORMS = 128;
  private static final int[] BATCH_LIMITS = batchLimits();
  private static final List<String> NAMES =
      List.of(
          "scale x",
          "scale y",
          "scale z",
          "rotation x",
          "rotation y",
          "rotation z",
          "rotation w",
          "position x",
          "position y",
          "position z");

  /** One broken export has thousands of bad values, and the first few tell the story. */
  private static final int LISTED_VALUES = 5;

  private final FasHeader header;
  private final FasLayout layout;
  private final ByteBuffer bytes;
  private final List<String> faults = new ArrayList<>();
  private int badValues;

  private FasValueRules(FasHeader header, FasLayout layout, ByteBuffer bytes) {
    this.header = header;
    this.layout = layout;
    this.bytes = bytes;
  }

  static List<String> faults(FasHeader header, FasLayout layout, ByteBuffer bytes) {
    FasValueRules rules = new FasValueRules(header, layout, bytes);
    Optional<String> timeFault = rules.firstTimeFault();
    timeFault.ifPresent(rules.faults::add);
    rules.checkMarks(timeFault.isEmpty() ? rules.time(header.frames() - 1) : Float.MAX_VALUE);
    if (!rules.transformsAreWithinLimits()) {
      rules.listBadValues();
    }
    return rules.faults;
  }

  private float time(int frame) {
    return bytes.getFloat(layout.timeAt(frame));
  }

  private Optional<String> firstTimeFault() {
    for (int frame = 0; frame < header.frames(); frame++) {
      float time = time(frame);
      if (!Float.isFinite(time)) {
        return Optional.of("frame %s: its time is not finite (%s)".formatted(frame, time));
      }
      if (time < 0) {
        return Optional.of("frame %s: negative time (%s s)".formatted(frame, time));
      }
      if (frame > 0 && time < time(frame - 1)) {
        return Optional.of(
            "frame %s: times out of order (%s s comes after %s s)"
                .formatted(frame, time, time(frame - 1)));
      }
    }
    return Optional.empty();
  }

  private void checkMarks(float duration) {
    boolean takeoffSet = checkMark("takeoff", header.takeoff(), duration);
    boolean landingSet = checkMark("landing", header.landing(), duration);
    if (takeoffSet && landingSet && header.landing() < header.takeoff()) {
      faults.add(
          "its landing (%s s) is before its takeoff (%s s)"
              .formatted(header.landing(), header.takeoff()));
    }
  }

  /** Returns whether the mark is set and valid. */
  private boolean checkMark(String mark, float seconds, float duration) {
    if (!Float.isFinite(seconds)) {
      faults.add("its %s is not finite (%s)".formatted(mark, seconds));
      return false;
    }
    boolean inside = seconds >= 0 && seconds <= duration;
    if (!inside && seconds != FasContent.NO_MARK) {
      faults.add(
          "its %s (%s s) is outside the clip; a mark is -1, or from 0 to the last frame's time%s"
              .formatted(mark, seconds, duration < Float.MAX_VALUE ? " (" + duration + " s)" : ""));
    }
    return inside;
  }

  /** Nearly every file passes, so this goes straight through without asking whose a value is. */
  private boolean transformsAreWithinLimits() {
    int start = layout.transformsAt();
    IntBuffer values = bytes.slice(start, bytes.limit() - start).order(bytes.order()).asIntBuffer();
    int[] batch = new int[BATCH_LIMITS.length];
    while (values.hasRemaining()) {
      int count = Math.min(batch.length, values.remaining());
      values.get(batch, 0, count);
      if (!areWithinLimits(batch, count)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Without its sign, a float's bits are ordered as its size is, with infinity and NaN on top. So
   * the loop needs no branch, and the JIT vectorises it.
   */
  private static boolean areWithinLimits(int[] bits, int count) {
    int margins = 0;
    for (int index = 0; index < count; index++) {
      margins |= BATCH_LIMITS[index] - (bits[index] & Integer.MAX_VALUE);
    }
    return margins >= 0;
  }

  private static int[] batchLimits() {
    int[] bits = new int[BATCH_TRANSFORMS * Pose.CHANNELS];
    for (int index = 0; index < bits.length; index++) {
      bits[index] = Float.floatToRawIntBits(LIMITS[index % Pose.CHANNELS]);
    }
    return bits;
  }

  private void listBadValues() {
    for (int frame = 0; frame < header.frames(); frame++) {
      for (int slot = 0; slot < layout.slots(); slot++) {
        if (frame == 0 || layout.moves(slot)) {
          checkTransform(frame, slot);
        }
      }
    }
    if (badValues > LISTED_VALUES) {
      faults.add("and " + Text.count(badValues - LISTED_VALUES, "more bad value"));
    }
  }

  private void checkTransform(int frame, int slot) {
    int at = layout.transformAt(frame, slot);
    for (int channel = 0; channel < Pose.CHANNELS; channel++) {
      float value = bytes.getFloat(at + channel * Float.BYTES);
      boolean withinLimit = Math.abs(value) <= LIMITS[channel];
      if (!withinLimit && ++badValues <= LISTED_VALUES) {
        faults.add(describe(frame, slot, channel, value));
      }
    }
  }

  private String describe(int frame, int slot, int channel, float value) {
    return "frame %s, %s: %s is %s (%s)"
        .formatted(
            frame,
            slot == header.joints() ? "board" : "joint " + slot,
            NAMES.get(channel),
            Float.isFinite(value)
                ? "over " + Text.number(LIMITS[channel], 2) + " in size"
                : "not finite",
            value);
  }
}
