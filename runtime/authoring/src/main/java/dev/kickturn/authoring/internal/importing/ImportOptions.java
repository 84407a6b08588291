package dev.kickturn.authoring.internal.importing;

import dev.kickturn.authoring.internal.importing.matching.JointMap;
import dev.kickturn.authoring.internal.importing.retargeting.UpAxis;
import dev.kickturn.formats.fas.FasContent;
import org.jspecify.annotations.Nullable;

/**
 * How to import a motion file. Start from {@link #DEFAULT}.
 *
 * @param animation which of the file's animations to take; null if it has only one
 * @param rig a clip recorded in the game, whose first frame gives the joints that are not public
 * @param rate the most frames for each second of the file, above 0
 * @param up the file's vertical axis; null to find it
 * @param turn degrees by which to turn the whole motion to the skater's left
 * @param trim the part to take; null for all of it
 */
public record ImportOptions(
    @Nullable String animation,
    JointMap jointMap,
    @Nullable FasContent rig,
    boolean findMarks,
    double rate,
    @Nullable UpAxis up,
    double turn,
    @Nullable Trim trim) {
  public static final ImportOptions DEFAULT =
      new ImportOptions(null, JointMap.EMPTY, null, false, 60, null, 0, null);

  /** Two times in the file: {@code from} is 0 or more, and not after {@code to}. */
  public record Trim(double from, double to) {}

  public ImportOptions withAnimation(@Nullable String animation) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn, trim);
  }

  public ImportOptions withJointMap(JointMap jointMap) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn, trim);
  }

  public ImportOptions withRig(@Nullable FasContent rig) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn, trim);
  }

  public ImportOptions withFindMarks(boolean findMarks) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn, trim);
  }

  public ImportOptions withRate(double rate) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn, trim);
  }

  public ImportOptions withUp(@Nullable UpAxis up) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn, trim);
  }

  public ImportOptions withTurn(double turn) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn, trim);
  }

  public ImportOptions withTrim(@Nullable Trim trim) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn, trim);
  }
}
