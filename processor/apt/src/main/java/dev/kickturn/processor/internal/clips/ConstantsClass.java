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
import dev.kickturn.formats.internal.Text;
import dev.kickturn.processor.internal.source.JavaSource;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import javax.lang.model.SourceVersion;

/**
 * A generated class with a constant for each file of one kind.
 *
 * @param noun what its Javadoc calls such a file
 * @param root the files' folder in the package
 * @param lists for each type of constant, the name of the method that lists those
 * @param constants by the files' paths in the package
 */
record ConstantsClass(
    String name,
    String noun,
    String root,
    Map<Class<?>, String> lists,
    SortedMap<String, Constant> constants) {
  /** The summary is safe in a comment. */
  record Constant(Class<?> type, String sha256, CodeBlock value, String summary) {}

  /**
   * It holds the stamp and each file's hash, so that a build tool compiles again when they change.
   */
  JavaSource source(String packageName, String stamp) {
    if (!SourceVersion.isName(packageName)) {
      throw new IllegalArgumentException(Text.quote(packageName) + " is not a package name");
    }
    List<String> inputs = new ArrayList<>(List.of("What this file was made from:"));
    if (!stamp.isEmpty()) {
      inputs.add(inComment(stamp));
    }
    constants.forEach((path, constant) -> inputs.add(constant.sha256() + " " + inComment(path)));
    ClipTree tree = ClipTree.of(name, root, List.copyOf(constants.keySet()));
    TypeSpec paths =
        paths(ClipNames.PATH_CLASS, tree)
            .addJavadoc("Each $L's path as a constant, for annotations.\n", noun)
            .build();
    return JavaSource.of(packageName, values(name, tree).addType(paths).build(), inputs);
  }

  /**
   * The shortest decimal that stands for this float, so that a clip of 0.55 seconds says 0.55.
   * {@link Float#toString} gives other digits from one JDK to the next.
   */
  static String literal(float value) {
    BigDecimal exact = new BigDecimal(value);
    for (int digits = 1; ; digits++) {
      BigDecimal rounded = exact.round(new MathContext(digits));
      if (rounded.floatValue() == value) {
        return rounded.setScale(Math.max(1, rounded.scale())).toPlainString();
      }
    }
  }

  static String mark(String name, float seconds) {
    return seconds < 0 ? "no " + name : name + " at " + Text.seconds(seconds);
  }

  private TypeSpec.Builder values(String className, ClipTree tree) {
    TypeSpec.Builder holder =
        holder(className).addJavadoc("The $Ls in <code>$L</code>.\n", noun, inComment(tree.path()));
    tree.constants()
        .forEach(
            (field, path) ->
                holder.addField(field(constant(path).type(), field, path, constant(path).value())));
    lists.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .forEach(list -> holder.addMethod(list(tree, list.getKey(), list.getValue())));
    tree.folders()
        .forEach(
            (inner, folder) -> holder.addType(values(inner, folder).addModifiers(STATIC).build()));
    return holder;
  }

  private TypeSpec.Builder paths(String className, ClipTree tree) {
    TypeSpec.Builder holder = holder(className).addModifiers(STATIC);
    tree.constants()
        .forEach(
            (field, path) ->
                holder.addField(field(String.class, field, path, CodeBlock.of("$S", path))));
    tree.folders()
        .forEach(
            (inner, folder) ->
                holder.addType(
                    paths(inner, folder)
                        .addJavadoc("The paths in <code>$L</code>.\n", inComment(folder.path()))
                        .build()));
    return holder;
  }

  private FieldSpec field(Class<?> fieldType, String field, String path, CodeBlock value) {
    return FieldSpec.builder(fieldType, field, PUBLIC, STATIC, FINAL)
        .addJavadoc("<code>$L</code>: $L.\n", inComment(path), constant(path).summary())
        .initializer(value)
        .build();
  }

  private Constant constant(String path) {
    return Objects.requireNonNull(constants.get(path));
  }

  private static TypeSpec.Builder holder(String className) {
    return TypeSpec.classBuilder(className)
        .addModifiers(PUBLIC, FINAL)
        .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
  }

  /** A method and not a field, so that the Luau export drops it when it is not used. */
  private MethodSpec list(ClipTree tree, Class<?> type, String method) {
    CodeBlock references =
        tree.references().entrySet().stream()
            .filter(reference -> constant(reference.getKey()).type() == type)
            .map(reference -> CodeBlock.of("$L", reference.getValue()))
            .collect(CodeBlock.joining(",$W"));
    return MethodSpec.methodBuilder(method)
        .addJavadoc(
            "Lists this folder.\n\n@return its $L and its subfolders', sorted by path\n",
            lists.size() == 1 ? noun + "s" : method)
        .addModifiers(PUBLIC, STATIC)
        .returns(ParameterizedTypeName.get(List.class, type))
        .addStatement("return $T.of($L)", List.class, references)
        .build();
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
