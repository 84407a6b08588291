package dev.kickturn;

import dev.kickturn.internal.GameAnimation;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.ProvidedBy;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Plays clips on the local skater, replaces tricks and records poses. Needs the {@code
 * skater.animation} permission, which players see as high risk: other players see what is drawn.
 *
 * <p>A clip moves the hips and every joint below them, in place, and the board if it has one. The
 * game reads a file on first use and keeps it, up to 48 MiB of poses for the plugin, counted as 40
 * bytes for each joint in each frame. A method that takes a clip throws {@link
 * IllegalArgumentException} if the clip does not exist, is not valid or does not fit.
 *
 * <p>{@link dev.kickturn.editing.ClipEditor} reads, edits and mirrors clips. To move some joints
 * over the game's own animation, use the {@link dev.kickturn.layers.Animator}.
 *
 * <p>The oldest builds of the game lack {@link #seek}, {@link #pause}, {@link #time}, {@link #info}
 * and {@link #trim}. There they throw an {@link UnsupportedOperationException} that names the
 * function.
 */
@ProvidedBy(GameAnimation.class)
public interface Animation {
  /** Plays a clip once, with the {@linkplain PlayOptions#DEFAULT default options}. */
  @CheckReturnValue
  Outcome play(Clip clip);

  /**
   * Plays a clip from now. It hides every plugin's trick replacements until it ends. If this plugin
   * is playing a clip already, that one is cut and the new one blends in from the game's pose.
   *
   * <p>Refused after {@value Limits#CONTROL_CALLS} calls in a second (refused calls count too),
   * during a throwdown, and while another plugin plays a clip.
   */
  @CheckReturnValue
  Outcome play(Clip clip, PlayOptions options);

  /** Cuts this plugin's clip at the next update, with no blend. Does nothing if none plays. */
  void stop();

  /** Whether this plugin's clip is playing or blending out. A trick replacement does not count. */
  boolean playing();

  /** Replaces a trick at any pop, at normal speed. */
  @CheckReturnValue
  Outcome replace(String trick, Clip clip);

  /**
   * Plays a clip in place of a trick, from the next takeoff on. {@link ReplacesTrick} does the same
   * with checks at compile time; use this for what changes while the plugin runs.
   *
   * <p>Refused if another plugin replaces that trick and pop, or this one has {@value
   * Limits#REPLACEMENTS} replacements already.
   *
   * @param trick usually one of {@link Tricks}: up to {@value Limits#TRICK_NAME_BYTES} letters,
   *     digits, spaces, {@code _} and {@code -}, in any case
   * @param clip a clip with a takeoff mark; one without it is accepted but never plays in the air
   */
  @CheckReturnValue
  Outcome replace(String trick, Clip clip, ReplaceOptions options);

  /** Takes away this plugin's any-pop replacement of a trick. Those for exact pops stay. */
  @CheckReturnValue
  Outcome restore(String trick);

  /** Takes away the replacement of a trick at one pop. Refused if it is another plugin's. */
  @CheckReturnValue
  Outcome restore(String trick, Pop pop);

  /**
   * Records the game's own pose, without any clip, from the next update on. The first takeoff and
   * the landing after it become the recording's marks. Collect it with {@link #recorded()}.
   *
   * <p>Refused while any recording runs, or if the plugin has less than 9.5 MB of room for poses.
   *
   * @param seconds from 0.2 to 10
   */
  @CheckReturnValue
  Outcome record(double seconds);

  /**
   * This plugin's finished recording, handed over once; otherwise empty. It is lost if any plugin
   * starts another recording first, and holds memory until you {@link #forget} it.
   */
  Optional<Clip> recorded();

  /**
   * Gives a clip's memory back. If it is playing or replaces a trick it goes on doing so. A file is
   * read again on its next use; a recording is gone.
   */
  void forget(Clip clip);

  /** The game's name for the trick being done. Empty until about 0.05 seconds after takeoff. */
  Optional<String> trick();

  /**
   * Moves this plugin's clip to a time, which is held to its length. Does nothing if none plays.
   */
  void seek(double seconds);

  /** Holds this plugin's clip where it is, or lets it run on. A held clip never ends. */
  void pause(boolean paused);

  /** Seconds into this plugin's clip; empty if none plays. */
  OptionalDouble time();

  /** The facts of any clip, also of a recording. A {@link PackagedClip} has them already. */
  ClipInfo info(Clip clip);

  /**
   * A new clip of the whole frames between two times, of which there must be at least two. It
   * starts at time 0, loses the marks outside it, and holds memory until you {@link #forget} it.
   */
  Clip trim(Clip clip, double from, double to);
}
