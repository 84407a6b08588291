package dev.kickturn.authoring.internal.importing;

import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.internal.Text;
import org.jspecify.annotations.Nullable;

/**
 * How to import a motion file. Start from {@link #DEFAULT}.
 *
 * @param animation which of the file's animations to take; null if it has only one
 * @param rig a clip recorded in the game, whose first frame gives the joints that are not public
 * @param rate the most frames a second
 * @param up the file's vertical axis; null to find it
 * @param turn degrees by which to turn the whole motion to the skater's left
 */
public record ImportOptions(
    @Nullable String animation,
    JointMap jointMap,
    @Nullable FasContent rig,
    boolean findMarks,
    double rate,
    @Nullable Up up,
    double turn) {
  public static final double LOWEST_RATE = 1;
  public static final double HIGHEST_RATE = 60;
  public static final ImportOptions DEFAULT =
      new ImportOptions(null, JointMap.EMPTY, null, false, HIGHEST_RATE, null, 0);

  /** The axes that tools use as the vertical. */
  public enum Up {
    Y,
    Z
  }

  public ImportOptions {
    if (!(rate >= LOWEST_RATE && rate <= HIGHEST_RATE)) {
      throw new IllegalArgumentException(
          "The rate must be from 1 to 60 frames a second, not " + Text.number(rate));
    }
    if (!Double.isFinite(turn)) {
      throw new IllegalArgumentException("The turn must be a number of degrees, not " + turn);
    }
  }

  public ImportOptions withAnimation(String animation) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn);
  }

  public ImportOptions withJointMap(JointMap jointMap) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn);
  }

  public ImportOptions withRig(FasContent recording) {
    return new ImportOptions(animation, jointMap, recording, findMarks, rate, up, turn);
  }

  public ImportOptions withFindMarks(boolean findMarks) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn);
  }

  public ImportOptions withRate(double rate) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn);
  }

  public ImportOptions withUp(Up up) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn);
  }

  public ImportOptions withTurn(double turn) {
    return new ImportOptions(animation, jointMap, rig, findMarks, rate, up, turn);
  }
}
