package dev.kickturn.scoring;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.binding.Named;
import dev.kickturn.binding.Otherwise;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads the game's score as its HUD shows it. Needs the {@code events.tricks} permission. */
@GameApi(permission = "events.tricks")
public interface Score {
  /** The line that is going on; empty while the HUD shows none. */
  @GameCall("score.current")
  Optional<Line> current();

  /** Starts or stops the notes of {@link #onNotes}. They come while any plugin wants them. */
  @GameCall("tricks.feed")
  void wantNotes(boolean on);

  /** Adds a handler for what the HUD has written to its list of tricks since the last tick. */
  @GameEvent("trick_notes")
  void onNotes(Consumer<Notes> handler);

  /**
   * The stick's flick for a trick such as {@code "Nollie Heelflip"}, in regular stance: points of
   * two numbers, to the left and pulled back. Empty for other tricks, and just after the first
   * call.
   */
  @GameCall("tricks.gesture")
  List<List<Double>> flick(String trick);

  /**
   * The HUD at one moment.
   *
   * @param trick the name in its header, or empty
   * @param detail the line below that, such as {@code Manual}; the only place that names a grind
   */
  record Line(
      @Named("line") double points,
      double multiplier,
      boolean inTrick,
      String trick,
      String detail,
      boolean manual) {}

  /** The notes of one tick, oldest first. */
  record Notes(List<Note> notes) {}

  /**
   * One field of the list. A later note for the same entry and field replaces it.
   *
   * @param entry the same for all notes of one trick
   */
  record Note(String entry, @Named("kind") Field field, String text) {}

  /** What a note says of a trick. */
  enum Field {
    @Named("n")
    NAME,
    @Named("s")
    SIDE,
    @Named("l")
    LANDING,
    @Named("b")
    BODY_SPIN,
    @Named("r")
    BOARD_SPIN,
    @Named("k")
    STANCE,
    @Named("m")
    MODIFIER,
    @Otherwise
    OTHER
  }
}
