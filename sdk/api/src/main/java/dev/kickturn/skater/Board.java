package dev.kickturn.skater;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Outcome;
import dev.kickturn.Quaternion;
import dev.kickturn.Vector;
import dev.kickturn.binding.AsValue;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.Option;
import java.util.List;
import java.util.Map;

/**
 * Changes how the board is drawn on this player's screen. Its physics stay as they are. Needs the
 * {@code board} permission.
 *
 * <pre>{@code
 * @On void snap(Bail bail, Board board) {
 *   board.toss(List.of(Board.Bone.TRUCK_A), new Vector(1, 3, 0), new Vector(4, 2, 0), 0);
 * }
 * }</pre>
 *
 * <p>One plugin holds the board, from its first change until it has cleared them all.
 */
@GameApi(permission = "board")
public interface Board {
  /** Every bone as last drawn, in its parent's frame; empty without a board. */
  @GameCall("board.bones")
  Map<Bone, BonePose> bones();

  /** Draws a bone there until it is cleared. */
  @GameCall("board.set")
  @CheckReturnValue
  Outcome set(Bone bone, @Option Vector position, @Option Quaternion rotation, @Option Space space);

  /** Makes a bone 0.25 to 4 times as large. Older builds lack this. */
  @GameCall("board.scale")
  @CheckReturnValue
  Outcome scale(Bone bone, double size);

  /** Hides a bone, with what hangs on it, until it is cleared. */
  @GameCall("board.hide")
  @CheckReturnValue
  Outcome hide(Bone bone);

  /**
   * Lets bones fly off together and lie where they land, until {@link #clear()}. It shares the
   * calls a second of {@link dev.kickturn.Animation#play}.
   *
   * @param velocity at most 50 metres a second
   * @param spin at most 50 radians a second
   * @param ground the height that they land on
   */
  @GameCall("board.toss")
  @CheckReturnValue
  Outcome toss(
      List<Bone> bones, @Option Vector velocity, @Option Vector spin, @Option double ground);

  /** Hides these bones on every player's board, in place of those given before. */
  @GameCall("board.park")
  void park(List<Bone> bones);

  /** Gives one bone back to the game. */
  @GameCall("board.clear")
  void clear(Bone bone);

  /** Undoes all that this plugin has done to the board. */
  @GameCall("board.clear")
  void clear();

  /** One of the board's 16 bones. Those from 2 up can be changed. */
  @AsValue
  record Bone(int number) {
    /** The board's place in the world. */
    public static final Bone PLACEMENT = new Bone(1);

    /** The deck, the trucks and the wheels hang on it. */
    public static final Bone MOUNT = new Bone(2);

    public static final Bone DECK = new Bone(3);

    /** Its wheels are 6 and 7. */
    public static final Bone TRUCK_A = new Bone(4);

    /** Its wheels are 10 and 11. */
    public static final Bone TRUCK_B = new Bone(8);
  }

  /** A bone in its parent's frame. */
  record BonePose(Vector position, Quaternion rotation, Vector scale) {}

  /** What a bone's place is given in. */
  enum Space {
    /** Its parent's frame. */
    LOCAL,
    /** The world, where it stays while the board moves on. */
    WORLD
  }
}
