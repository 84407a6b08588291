package dev.kickturn.authoring.internal.importing;

import dev.kickturn.authoring.internal.importing.fbx.FbxConverter;
import dev.kickturn.authoring.internal.importing.matching.JointMap;
import dev.kickturn.authoring.internal.importing.retargeting.Travel;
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
 * @param jump the takeoff and the landing, in seconds of that part, if a recipe has marked them
 */
public record ImportOptions(
    @Nullable String animation,
    JointMap jointMap,
    @Nullable FasContent rig,
    boolean findMarks,
    double rate,
    @Nullable UpAxis up,
    double turn,
    @Nullable Trim trim,
    @Nullable Trim jump,
    Travel travel,
    FbxConverter fbx) {

  public static final ImportOptions DEFAULT =
      new ImportOptions(
          null,
          JointMap.EMPTY,
          null,
          false,
          60,
          null,
          0,
          null,
          null,
          Travel.AUTO,
          FbxConverter.BUNDLED);

  /** Two times in the file: {@code from} is 0 or more, and not after {@code to}. */
  public record Trim(double from, double to) {}

  public ImportOptions withAnimation(@Nullable String animation) {
    return new ImportOptions(
        animation, jointMap, rig, findMarks, rate, up, turn, trim, jump, travel, fbx);
  }

  public ImportOptions withJointMap(JointMap jointMap) {
    return new ImportOptions(
        animation, jointMap, rig, findMarks, rate, up, turn, trim, jump, travel, fbx);
  }

  public ImportOptions withRig(@Nullable FasContent rig) {
    return new ImportOptions(
        animation, jointMap, rig, findMarks, rate, up, turn, trim, jump, travel, fbx);
  }

  public ImportOptions withFindMarks(boolean findMarks) {
    return new ImportOptions(
        animation, jointMap, rig, findMarks, rate, up, turn, trim, jump, travel, fbx);
  }

  public ImportOptions withRate(double rate) {
    return new ImportOptions(
        animation, jointMap, rig, findMarks, rate, up, turn, trim, jump, travel, fbx);
  }

  public ImportOptions withUp(@Nullable UpAxis up) {
    return new ImportOptions(
        animation, jointMap, rig, findMarks, rate, up, turn, trim, jump, travel, fbx);
  }

  public ImportOptions withTurn(double turn) {
    return new ImportOptions(
        animation, jointMap, rig, findMarks, rate, up, turn, trim, jump, travel, fbx);
  }

  public ImportOptions withTrim(@Nullable Trim trim) {
    return new ImportOptions(
        animation, jointMap, rig, findMarks, rate, up, turn, trim, jump, travel, fbx);
  }

  public ImportOptions withJump(@Nullable Trim jump) {
    return new ImportOptions(
        animation, jointMap, rig, findMarks, rate, up, turn, trim, jump, travel, fbx);
  }

  public ImportOptions withTravel(Travel travel) {
    return new ImportOptions(
        animation, jointMap, rig, findMarks, rate, up, turn, trim, jump, travel, fbx);
  }

  public ImportOptions withFbx(FbxConverter fbx) {
    return new ImportOptions(
        animation, jointMap, rig, findMarks, rate, up, turn, trim, jump, travel, fbx);
  }
}
