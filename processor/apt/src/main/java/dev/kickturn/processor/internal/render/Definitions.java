package dev.kickturn.processor.internal.render;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.kickturn.Clip;
import dev.kickturn.Pop;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.internal.GameInput;
import dev.kickturn.internal.GameNames;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.dsl.GameSequences;
import dev.kickturn.internal.dsl.GameStates;
import dev.kickturn.internal.dsl.GameTrickPack;
import dev.kickturn.internal.dsl.Twins;
import dev.kickturn.internal.layers.GameStyles;
import dev.kickturn.processor.internal.clips.ClipNames;
import dev.kickturn.processor.internal.clips.LayersSource;
import dev.kickturn.processor.internal.model.Animations;
import dev.kickturn.processor.internal.model.Handler;
import dev.kickturn.processor.internal.model.HandlerKind;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.model.Replacement;
import dev.kickturn.sequences.Reel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Tells the SDK's helpers what annotations declare. */
final class Definitions {
  private Definitions() {}

  /** What follows the construction of a helper, so that its first user finds them defined. */
  static List<CodeBlock> statements(
      Plugin plugin, String packageName, ClassName helper, String variable) {
    Animations animations = plugin.animations();
    List<CodeBlock> statements = new ArrayList<>();
    if (helper.equals(ClassName.get(GameSequences.class))) {
      for (Animations.Sequence it : animations.sequences()) {
        CodeBlock reel = reel(it.clip().value(), it.loop(), it.speed().value());
        statements.add(CodeBlock.of("$N.define($S, $L)", variable, it.name().value(), reel));
      }
    } else if (helper.equals(ClassName.get(GameStyles.class))) {
      for (Replacement it : animations.styles()) {
        String constant = ClipNames.qualifiedConstant(LayersSource.CLASS_NAME, it.clip().value());
        statements.add(
            CodeBlock.of(
                "$N.define($S, $T.$L, $T$L)",
                variable,
                it.gameTrick(),
                Pop.class,
                it.pop(),
                ClassName.get(packageName, LayersSource.CLASS_NAME),
                constant.substring(constant.indexOf('.'))));
      }
    } else if (helper.equals(ClassName.get(Twins.class))) {
      for (Replacement it : plugin.replacements()) {
        statements.add(
            CodeBlock.of(
                "$N.add($S, $T.$L, $S, $L)",
                variable,
                it.gameTrick(),
                Pop.class,
                it.pop(),
                it.clip().value(),
                it.speed().value()));
      }
    } else if (helper.equals(ClassName.get(GameTrickPack.class)) && animations.mirrorsTricks()) {
      statements.add(CodeBlock.of("$N.mirror()", variable));
    } else if (helper.equals(ClassName.get(GameInput.class))) {
      plugin.handlers().stream()
          .filter(handler -> handler.kind() == HandlerKind.KEY)
          .map(handler -> handler.detail(Handler.ACTION))
          .distinct()
          .forEach(action -> statements.add(CodeBlock.of("$N.reserve($S)", variable, action)));
    } else if (helper.equals(ClassName.get(GameStates.class))) {
      for (Animations.State it : animations.states()) {
        for (Map.Entry<String, String> clip : it.clips().entrySet()) {
          CodeBlock reel = reel(clip.getValue(), it.loop(), Limits.DEFAULT_SPEED);
          statements.add(
              CodeBlock.of(
                  "$N.define($S, $S, $L)", variable, it.name().value(), clip.getKey(), reel));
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
    for (Replacement it : animations.styles()) {
      Map<String, String> details =
          Map.of(
              "trick", it.gameTrick(), "pop", GameNames.of(it.pop()), "layer", it.clip().value());
      entries.add(new Manifest.Handler("style", it.owner().canonicalName(), "", details));
    }
    animations
        .mirroring()
        .forEach(
            owner ->
                entries.add(new Manifest.Handler("mirror", owner.canonicalName(), "", Map.of())));
    return entries;
  }

  private static Manifest.Handler entry(String kind, ClassName owner, String name, String clip) {
    return new Manifest.Handler(
        kind, owner.canonicalName(), "", Map.of("name", name, "clip", clip));
  }

  private static CodeBlock reel(String path, boolean loop, double speed) {
    CodeBlock reel =
        CodeBlock.of(
            "$T.$N($T.named($S))", Reel.class, loop ? "looping" : "once", Clip.class, path);
    return speed == Limits.DEFAULT_SPEED ? reel : CodeBlock.of("$L.atSpeed($L)", reel, speed);
  }
}
