package dev.kickturn.host.drivers;

import dev.kickturn.skater.Board;
import java.util.List;

/** The board's bones as plugins have changed them. The preview draws none of this. */
public interface BoardDriver {
  /** Whether a plugin hides or parks this bone itself. */
  boolean isHidden(Board.Bone bone);

  /** The bones that have been tossed. Their flight is not simulated. */
  List<Board.Bone> tossed();

  /** A bone in its parent's frame. Where the game's own sit is a guess. */
  Board.BonePose pose(Board.Bone bone);
}
