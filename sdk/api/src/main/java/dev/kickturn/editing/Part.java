package dev.kickturn.editing;

import dev.kickturn.Joint;
import dev.kickturn.binding.AsValue;
import dev.kickturn.binding.GameValue;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a clip moves: a joint, or the board.
 *
 * @param name as the game has it: a joint's number, or the word {@code board}
 */
@AsValue
public record Part(GameValue name) {
  /** The board's mount. */
  public static final Part BOARD = new Part(GameValue.of("board"));

  /** A joint. */
  public static Part of(Joint joint) {
    return new Part(GameValue.of(joint.number()));
  }

  /** Empty for the board. */
  public Optional<Joint> joint() {
    return number() < 0 ? Optional.empty() : Optional.of(new Joint(number()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Part that && number() == that.number();
  }

  @Override
  public int hashCode() {
    return number();
  }

  @Override
  public String toString() {
    return number() < 0 ? "board" : "joint " + number();
  }

  private int number() {
    return (int) name.number(-1);
  }
}
