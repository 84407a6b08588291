package dev.kickturn.processor.internal.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.SortedMap;

/**
 * What annotations declare beside replacements, by their class's qualified name.
 *
 * @param styles each with its layer in the place of a clip
 * @param mirroring the classes that have {@code @MirrorsTricks}
 */
public record Animations(
    List<Sequence> sequences,
    List<State> states,
    List<Replacement> styles,
    List<ClassName> mirroring) {
  public Animations withStates(List<State> states) {
    return new Animations(sequences, states, styles, mirroring);
  }

  public boolean mirrorsTricks() {
    return !mirroring.isEmpty();
  }

  /** One {@code @AnimationSequence}. */
  public record Sequence(
      ClassName owner,
      Written<String> name,
      Written<String> clip,
      boolean loop,
      Written<Double> speed) {}

  /**
   * One constant of an {@code @AnimationStates} enum.
   *
   * @param clips paths by their letters, which the checks fill in
   */
  public record State(
      ClassName owner,
      Written<String> name,
      String folder,
      boolean loop,
      SortedMap<String, String> clips) {

    public State withClips(SortedMap<String, String> clips) {
      return new State(owner, name, folder, loop, clips);
    }
  }
}
