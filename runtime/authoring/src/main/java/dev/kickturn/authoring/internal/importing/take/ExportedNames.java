package dev.kickturn.authoring.internal.importing.take;

/**
 * The nodes by which an exported file tells what a clip has beside its joints. They are plain nodes
 * because those come through an editor, and extra data does not.
 */
public final class ExportedNames {
  public static final String BOARD = "Board";

  /** The parent of all that follow. */
  public static final String CLIP = "Kickturn clip";

  /** Each lies as many metres along X as it is seconds into the clip. */
  public static final String TAKEOFF = "Takeoff";

  public static final String LANDING = "Landing";
  public static final String NO_BOARD = "No board";

  /** A number follows each. */
  public static final String JOINTS = "Joints ";

  public static final String ROTATION_ONLY = "Rotation only ";

  private ExportedNames() {}
}
