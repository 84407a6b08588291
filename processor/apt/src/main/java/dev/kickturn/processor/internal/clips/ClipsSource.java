package dev.kickturn.processor.internal.clips;

import static dev.kickturn.processor.internal.clips.ConstantsClass.literal;
import static dev.kickturn.processor.internal.clips.ConstantsClass.mark;

import com.palantir.javapoet.CodeBlock;
import dev.kickturn.PackagedClip;
import dev.kickturn.Stance;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.FileClip;
import dev.kickturn.processor.internal.source.JavaSource;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes the class {@code Clips}. */
public final class ClipsSource {
  public static final String CLASS_NAME = "Clips";

  private ClipsSource() {}

  /**
   * A bad clip gets its constant too, which leaves the processor's error as the only one.
   *
   * @param stamp any text that stands for the processor's other inputs
   * @throws IllegalArgumentException if {@code packageName} is not the name of a package
   */
  public static JavaSource of(String packageName, ClipFolder folder, String stamp) {
    SortedMap<String, ConstantsClass.Constant> constants = new TreeMap<>();
    for (ClipFile clip : folder.clips()) {
      CodeBlock facts =
          clip.facts().map(ClipsSource::facts).orElse(CodeBlock.of("0, 0, 0, -1, -1, false"));
      constants.put(
          clip.path(),
          new ConstantsClass.Constant(
              PackagedClip.class,
              clip.sha256(),
              CodeBlock.of("new $T($S, $L)", FileClip.class, clip.path(), facts),
              clip.facts().map(ClipsSource::describe).orElse("not a valid clip")));
    }
    return new ConstantsClass(
            CLASS_NAME, "clip", ClipFolder.ROOT, Map.of(PackagedClip.class, "all"), constants)
        .source(packageName, stamp);
  }

  private static CodeBlock facts(ClipFacts facts) {
    FasHeader header = facts.header();
    return CodeBlock.of(
        "$L, $L, $L, $L, $L, $L$L",
        literal(facts.duration()),
        header.frames(),
        header.joints(),
        literal(header.takeoff()),
        literal(header.landing()),
        facts.hasBoard(),
        facts
            .stance()
            .map(it -> CodeBlock.of(", $T.$L", Stance.class, it))
            .orElse(CodeBlock.of("")));
  }

  private static String describe(ClipFacts facts) {
    FasHeader header = facts.header();
    return String.join(
        ", ",
        Text.seconds(facts.duration()),
        Text.count(header.frames(), "frame") + " of " + Text.count(header.joints(), "joint"),
        mark("takeoff", header.takeoff()),
        mark("landing", header.landing()),
        facts.hasBoard() ? "with the board" : "no board",
        Text.size(facts.poseBytes()) + " as poses");
  }
}
