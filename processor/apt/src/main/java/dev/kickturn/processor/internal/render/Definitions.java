package dev.kickturn.processor.internal.render;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.kickturn.Clip;
import dev.kickturn.dsl.Sequences;
import dev.kickturn.dsl.States;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.internal.Limits;
import dev.kickturn.processor.internal.model.Animations;
import dev.kickturn.sequences.Reel;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes the sequences and states that annotations declare. */
final class Definitions {
  private Definitions() {}

  /** What follows the construction of a helper, so that its first user finds them defined. */
  static CodeBlock code(Animations animations, ClassName helper, String variable) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (helper.canonicalName().equals(Sequences.class.getName())) {
      for (Animations.Sequence sequence : animations.sequences()) {
        CodeBlock reel = reel(sequence.clip().value(), sequence.loop(), sequence.speed().value());
        code.add("$L.define($S, $L);\n", variable, sequence.name().value(), reel);
      }
    } else if (helper.canonicalName().equals(States.class.getName())) {
      for (Animations.State state : animations.states()) {
        for (Map.Entry<String, String> clip : state.clips().entrySet()) {
          CodeBlock reel = reel(clip.getValue(), state.loop(), Limits.DEFAULT_SPEED);
          code.add("$L.define($S, $S, $L);\n", variable, state.name().value(), clip.getKey(), reel);
        }
      }
    }
    return code.build();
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

  private static CodeBlock reel(String path, boolean loop, double speed) {
    CodeBlock reel =
        CodeBlock.of(
            "$T.$L($T.named($S))", Reel.class, loop ? "looping" : "once", Clip.class, path);
    return speed == Limits.DEFAULT_SPEED
        ? reel
        : CodeBlock.of("$L.atSpeed($L)", reel, BigDecimal.valueOf(speed).toPlainString());
  }
}
