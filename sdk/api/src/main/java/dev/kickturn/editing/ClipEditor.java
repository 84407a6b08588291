package dev.kickturn.editing;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Clip;
import dev.kickturn.Joint;
import dev.kickturn.Outcome;
import dev.kickturn.Placement;
import dev.kickturn.Result;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.Named;
import dev.kickturn.binding.Option;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads clips and makes new ones while the plugin runs. Needs {@code skater.animation}, and a build
 * of the game that has these calls.
 *
 * <pre>{@code
 * Edit nod = Edit.of(Joint.HEAD, Edit.Key.at(0), Edit.Key.at(0.5).turn(Quaternion.roll(20)));
 * animation.play(editor.edit(take, List.of(nod)));
 * }</pre>
 *
 * <p>A clip that is made here holds memory until {@link dev.kickturn.Animation#forget}, and one
 * that does not fit throws. Times are in seconds.
 */
@GameApi(permission = "skater.animation")
public interface ClipEditor {
  /**
   * A joint in its parent's frame, or empty if the clip has fewer joints. A time outside the clip
   * gives its first or last frame.
   */
  default Optional<Placement> sample(Clip clip, Joint joint, double seconds) {
    return sample(clip, Part.of(joint), seconds);
  }

  /** As for a joint. The board is in the frame of {@link Joint#PLACEMENT}. */
  @GameCall("animation.sample")
  Optional<Placement> sample(Clip clip, Part part, double seconds);

  /** The parts that the game suggests an editor offers. Any other joint can be edited too. */
  @GameCall("animation.joints")
  List<Offered> joints();

  /** As {@link #edit(Clip, List, String, Double, Double)}, with a new name and the same marks. */
  @GameCall("animation.edit")
  Clip edit(Clip clip, List<Edit> edits);

  /**
   * A copy with keys added to each of its frames. No frame is added, so a clip of two frames cannot
   * take a curve.
   *
   * @param edits at most 128, each of another part, with 4096 keys in all
   * @param name up to 48 letters, digits, {@code -}, {@code _} and inner spaces. The copy takes the
   *     place and the memory of the last one of that name
   * @param takeoff null keeps the mark, and -1 takes it away; the same goes for {@code landing}
   */
  @GameCall("animation.edit")
  Clip edit(
      Clip clip,
      List<Edit> edits,
      @Option @Nullable String name,
      @Option @Nullable Double takeoff,
      @Option @Nullable Double landing);

  /**
   * A copy for the other stance. Refused for a clip without all 395 joints, and while the game is
   * still reading its own clips; so try again a little later.
   */
  @GameCall("animation.mirror")
  @CheckReturnValue
  Result<Clip> mirror(Clip clip);

  /**
   * The names of the game's own clips that hold some text, for {@link Clip#ofGame}. The first call
   * has the game read them, and is refused, as are those of the next quarter of a second or so.
   *
   * @param part at most 64 bytes, in any case. Older builds give only the first 2000 names
   */
  @GameCall("animation.game_clips")
  @CheckReturnValue
  Result<List<String>> gameClips(String part);

  /**
   * Has the game read a packaged clip in the background, so that its first use does not stall.
   * Refused while eight files are being read.
   *
   * @param whenRead is told in a later tick whether the clip is held now, and if not, why
   */
  @GameCall("animation.preload")
  @CheckReturnValue
  Outcome preload(Clip clip, BiConsumer<Boolean, String> whenRead);

  /**
   * A part that an editor might offer.
   *
   * @param moves whether an offset suits it, and not only a turn
   */
  record Offered(@Named("joint") Part part, String label, boolean moves) {}
}
