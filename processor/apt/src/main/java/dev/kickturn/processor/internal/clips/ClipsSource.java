package dev.kickturn.processor.internal.clips;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.kickturn.PackagedClip;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.FileClip;
import dev.kickturn.processor.internal.source.JavaSource;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.SourceVersion;

/** Writes the class {@code Clips}. */
public final class ClipsSource {
  public static final String CLASS_NAME = "Clips";

  private ClipsSource() {}

  /**
   * The text of {@code Clips.java}, in ASCII. It holds the stamp and each file's hash, so it
   * changes whenever they do and a build tool compiles again. A bad clip gets its constant too,
   * which leaves the processor's error as the only one.
   *
   * @param stamp any text that stands for the processor's other inputs
   * @throws IllegalArgumentException if {@code packageName} is not the name of a package
   */
  public static String render(String packageName, ClipFolder folder, String stamp) {
    return of(packageName, folder, stamp).text();
  }

  /** The file whose text {@link #render} gives. */
  public static JavaSource of(String packageName, ClipFolder folder, String stamp) {
    if (!SourceVersion.isName(packageName)) {
      throw new IllegalArgumentException(Text.quote(packageName) + " is not a package name");
    }
    ClipTree tree = ClipTree.of(folder);
    TypeSpec paths =
        paths(ClipNames.PATH_CLASS, tree)
            .addJavadoc("Each clip's path as a constant, for annotations.\n")
            .build();
    TypeSpec type = clips(CLASS_NAME, tree).addType(paths).build();
    return JavaSource.of(packageName, type, inputs(folder, stamp));
  }

  private static List<String> inputs(ClipFolder folder, String stamp) {
    List<String> lines = new ArrayList<>(List.of("What this file was made from:"));
    if (!stamp.isEmpty()) {
      lines.add(inComment(stamp));
    }
    folder.clips().forEach(clip -> lines.add(clip.sha256() + " " + inComment(clip.path())));
    return lines;
  }

  private static TypeSpec.Builder clips(String name, ClipTree tree) {
    TypeSpec.Builder type =
        holder(name).addJavadoc("The clips in <code>$L</code>.\n", inComment(tree.path()));
    tree.constants()
        .forEach(
            (constant, clip) ->
                type.addField(
                    FieldSpec.builder(PackagedClip.class, constant, PUBLIC, STATIC, FINAL)
                        .addJavadoc("$L\n", describe(clip))
                        .initializer("new $T($S, $L)", FileClip.class, clip.path(), facts(clip))
                        .build()));
    type.addMethod(all(tree));
    tree.folders()
        .forEach(
            (inner, folder) -> type.addType(clips(inner, folder).addModifiers(STATIC).build()));
    return type;
  }

  private static TypeSpec.Builder paths(String name, ClipTree tree) {
    TypeSpec.Builder type = holder(name).addModifiers(STATIC);
    tree.constants()
        .forEach(
            (constant, clip) ->
                type.addField(
                    FieldSpec.builder(String.class, constant, PUBLIC, STATIC, FINAL)
                        .addJavadoc("$L\n", describe(clip))
                        .initializer("$S", clip.path())
                        .build()));
    tree.folders()
        .forEach(
            (inner, folder) ->
                type.addType(
                    paths(inner, folder)
                        .addJavadoc("The paths in <code>$L</code>.\n", inComment(folder.path()))
                        .build()));
    return type;
  }

  private static TypeSpec.Builder holder(String name) {
    return TypeSpec.classBuilder(name)
        .addModifiers(PUBLIC, FINAL)
        .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
  }

  /** A method and not a field, so that the Luau export drops it when it is not used. */
  private static MethodSpec all(ClipTree tree) {
    CodeBlock constants =
        tree.references().stream()
            .map(reference -> CodeBlock.of("$L", reference))
            .collect(CodeBlock.joining(",$W"));
    return MethodSpec.methodBuilder("all")
        .addJavadoc("Lists this folder.\n\n@return its clips and its subfolders', sorted by path\n")
        .addModifiers(PUBLIC, STATIC)
        .returns(ParameterizedTypeName.get(List.class, PackagedClip.class))
        .addStatement("return $T.of($L)", List.class, constants)
        .build();
  }

  private static String facts(ClipFile clip) {
    return clip.facts()
        .map(
            facts ->
                String.join(
                    ", ",
                    literal(facts.duration()),
                    Integer.toString(facts.header().frames()),
                    Integer.toString(facts.header().joints()),
                    literal(facts.header().takeoff()),
                    literal(facts.header().landing()),
                    Boolean.toString(facts.hasBoard())))
        .orElse("0, 0, 0, -1, -1, false");
  }

  private static String describe(ClipFile clip) {
    return "<code>%s</code>: %s."
        .formatted(
            inComment(clip.path()),
            clip.facts().map(ClipsSource::describe).orElse("not a valid clip"));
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

  private static String mark(String name, float seconds) {
    return seconds < 0 ? "no " + name : name + " at " + Text.seconds(seconds);
  }

  /**
   * The shortest decimal that stands for this float, so that a clip of 0.55 seconds says 0.55.
   * {@link Float#toString} gives other digits from one JDK to the next.
   */
  private static String literal(float value) {
    BigDecimal exact = new BigDecimal(value);
    for (int digits = 1; ; digits++) {
      BigDecimal rounded = exact.round(new MathContext(digits));
      if (rounded.floatValue() == value) {
        return rounded.setScale(Math.max(1, rounded.scale())).toPlainString();
      }
    }
  }

  /** Text that cannot end a comment, or be read as a tag, as HTML or as a Unicode escape. */
  private static String inComment(String text) {
    StringBuilder safe = new StringBuilder();
    for (int index = 0; index < text.length(); index++) {
      char character = text.charAt(index);
      if (character < ' ' || character > '~') {
        safe.append("U+%04X".formatted((int) character));
      } else if ("&<>@*\\{}".indexOf(character) >= 0) {
        safe.append("&#").append((int) character).append(';');
      } else {
        safe.append(character);
      }
    }
    return safe.toString();
  }
}
