package dev.kickturn.processor.internal.render;

import static dev.kickturn.processor.internal.render.SourceFile.call;
import static dev.kickturn.processor.internal.render.SourceFile.literal;

import com.palantir.javapoet.ClassName;
import dev.kickturn.Clip;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.dsl.GameSequences;
import dev.kickturn.internal.dsl.GameStates;
import dev.kickturn.processor.internal.model.Animations;
import dev.kickturn.sequences.Reel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes the sequences and states that annotations declare. */
final class Definitions {
  private Definitions() {}

  /** What follows the construction of a helper, so that its first user finds them defined. */
  static List<String> statements(
      Animations animations, ClassName helper, String variable, SourceFile file) {
    String define = variable + ".define";
    List<String> statements = new ArrayList<>();
    if (helper.canonicalName().equals(GameSequences.class.getName())) {
      for (Animations.Sequence it : animations.sequences()) {
        String reel = reel(it.clip().value(), it.loop(), it.speed().value(), file);
        statements.add(call(define, literal(it.name().value()), reel) + ";");
      }
    } else if (helper.canonicalName().equals(GameStates.class.getName())) {
      for (Animations.State it : animations.states()) {
        for (Map.Entry<String, String> clip : it.clips().entrySet()) {
          String reel = reel(clip.getValue(), it.loop(), Limits.DEFAULT_SPEED, file);
          statements.add(
              call(define, literal(it.name().value()), literal(clip.getKey()), reel) + ";");
        }
      }
    }
    return statements;
  }

  /** They stand among the manifest's handlers, with no method, so a later compile finds them. */
  static List<Manifest.Handler> entries(Animations animations) {
    List<Manifest.Handler> entries = new ArrayList<>();
    for (Animations.Sequence it : animations.sequences()) {
      entries.add(entry("sequence", it.owner(), it.name().value(), it.clip().value()));
    }
    for (Animations.State it : animations.states()) {
      entries.add(entry("state", it.owner(), it.name().value(), it.clips().getOrDefault("", "")));
    }
    return entries;
  }

  private static Manifest.Handler entry(String kind, ClassName owner, String name, String clip) {
    return new Manifest.Handler(
        kind, owner.canonicalName(), "", Map.of("name", name, "clip", clip));
  }

  private static String reel(String path, boolean loop, double speed, SourceFile file) {
    String clip = call(file.name(Clip.class) + ".named", literal(path));
    String reel = call(file.name(Reel.class) + (loop ? ".looping" : ".once"), clip);
    return speed == Limits.DEFAULT_SPEED ? reel : call(reel + ".atSpeed", literal(speed));
  }
}
