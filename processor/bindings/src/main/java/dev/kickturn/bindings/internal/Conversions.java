package dev.kickturn.bindings.internal;

import static dev.kickturn.bindings.internal.Names.RAW;
import static dev.kickturn.bindings.internal.Names.VALUES;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Writes the expressions that turn a raw value into a Java value and back. Each evaluates its
 * operand once. Nil reads as the type's empty value unless the shape says otherwise, and null is
 * written as nil.
 */
final class Conversions {
  private static final CodeBlock A_RAW = CodeBlock.of("raw");
  private static final CodeBlock A_VALUE = CodeBlock.of("value");

  private final Helpers helpers;
  private final UnaryOperator<ClassName> handles;

  private final Medium medium;

  /** Where the raw values come from and go. */
  enum Medium {
    GAME,
    /** What is read is checked, and a vector is a list. */
    JSON
  }

  Conversions(Helpers helpers, UnaryOperator<ClassName> handles, Medium medium) {
    this.medium = medium;
    this.helpers = helpers;
    this.handles = handles;
  }

  /** As {@link #read}, for a part that a message about JSON would call by this name. */
  CodeBlock readPart(Shape shape, CodeBlock raw, String place) {
    Optional<String> kind = medium == Medium.JSON ? JsonType.kindOf(shape) : Optional.empty();
    return read(
        shape,
        kind.map(it -> CodeBlock.of("$T.expect($L, $S, $S)", Names.JSON_VALUES, raw, it, place))
            .orElse(raw));
  }

  CodeBlock read(Shape shape, CodeBlock raw) {
    if (shape instanceof Shape.Simple simple) {
      boolean isList = medium == Medium.JSON && JsonType.kindOf(shape).equals(Optional.of("list"));
      return CodeBlock.of("$T.$L($L)", isList ? Names.JSON_VALUES : VALUES, simple.reader(), raw);
    }
    if (shape instanceof Shape.Bare bare) {
      return CodeBlock.of("new $T($L)", bare.type(), read(bare.field().shape(), raw));
    }
    if (shape instanceof Shape.Handle handle) {
      return CodeBlock.of("new $T($L)", handles.apply(handle.type()), raw);
    }
    String reader =
        helpers.once(
            List.of("read", shape),
            () ->
                helpers
                    .start("read", nameOf(shape))
                    .addParameter(Object.class, "raw")
                    .returns(exact(shape))
                    .addCode(readBody(shape)));
    return CodeBlock.of("$L($L)", reader, raw);
  }

  CodeBlock write(Shape shape, CodeBlock value) {
    if (shape instanceof Shape.Simple simple) {
      boolean isList = medium == Medium.JSON && simple.reader().equals("vector");
      return CodeBlock.of("$T.raw($L)", isList ? Names.JSON_VALUES : VALUES, value);
    }
    if (shape instanceof Shape.Handle) {
      return CodeBlock.of("$T.rawOf($L)", Names.HANDLE, value);
    }
    if (shape instanceof Shape.OrNull orNull && !orNull.type().isBoxedPrimitive()) {
      return write(orNull.present(), value);
    }
    String writer =
        helpers.once(
            List.of("write", shape),
            () ->
                helpers
                    .start("write", nameOf(shape))
                    .addParameter(shape.type(), "value")
                    .returns(Object.class)
                    .beginControlFlow("if (value == null)")
                    .addStatement("return null")
                    .endControlFlow()
                    .addCode(writeBody(shape)));
    return CodeBlock.of("$L($L)", writer, value);
  }

  private CodeBlock readBody(Shape shape) {
    CodeBlock.Builder body = CodeBlock.builder();
    if (shape instanceof Shape.OrNull orNull && orNull.present() instanceof Shape.Words words) {
      readWords(words, body);
      body.addStatement(
          "return $L",
          words
              .otherwise()
              .map(it -> CodeBlock.of("raw == null ? null : $T.$L", words.type(), it))
              .orElse(CodeBlock.of("null")));
    } else if (shape instanceof Shape.OrNull orNull) {
      body.addStatement("return raw == null ? null : $L", read(orNull.present(), A_RAW));
    } else if (shape instanceof Shape.Maybe maybe) {
      body.addStatement(
          "return raw == null ? $1T.empty() : $1T.of($2L)",
          maybe.holder(),
          read(maybe.present(), A_RAW));
    } else if (shape instanceof Shape.Sequence sequence) {
      readSequence(sequence, body);
    } else if (shape instanceof Shape.Dictionary dictionary) {
      body.addStatement("$T map = new $T<>()", exact(shape), LinkedHashMap.class)
          .addStatement("$T keys = $T.keys(raw)", Object.class, RAW)
          .beginControlFlow("for (int i = 0; i < $T.length(keys); i++)", RAW)
          .addStatement("$T key = $T.item(keys, i)", Object.class, RAW)
          .addStatement(
              "map.put($L, $L)",
              read(dictionary.key(), CodeBlock.of("key")),
              readPart(dictionary.value(), CodeBlock.of("$T.get(raw, key)", RAW), "a value"))
          .endControlFlow()
          .addStatement("return map");
    } else if (shape instanceof Shape.Words words) {
      readWords(words, body);
      body.addStatement(
          words
              .otherwise()
              .map(it -> CodeBlock.of("return $T.$L", words.type(), it))
              .orElse(
                  CodeBlock.of(
                      "throw $T.unknownWord(word, $S)",
                      medium == Medium.JSON ? Names.JSON_VALUES : VALUES,
                      words.type().simpleName())));
    } else {
      Shape.Table table = (Shape.Table) shape;
      body.addStatement("$T table = $T.orEmpty(raw)", Object.class, RAW)
          .addStatement(
              "return new $T($L)",
              table.type(),
              table.fields().stream()
                  .map(
                      it ->
                          readPart(
                              it.shape(),
                              CodeBlock.of("$T.get(table, $S)", RAW, it.key()),
                              it.key()))
                  .collect(CodeBlock.joining(",$W")));
    }
    return body.build();
  }

  private void readSequence(Shape.Sequence sequence, CodeBlock.Builder body) {
    CodeBlock item = readPart(sequence.item(), CodeBlock.of("$T.item(raw, i)", RAW), "an item");
    boolean isList = sequence.type() instanceof ParameterizedTypeName;
    body.addStatement("int length = $1T.length($1T.orEmpty(raw))", RAW);
    if (isList) {
      body.addStatement("$T items = new $T<>()", exact(sequence), ArrayList.class);
    } else {
      body.addStatement("$T items = new $T[length]", sequence.type(), sequence.item().type());
    }
    body.beginControlFlow("for (int i = 0; i < length; i++)")
        .addStatement(isList ? "items.add($L)" : "items[i] = $L", item)
        .endControlFlow()
        .addStatement("return items");
  }

  private static void readWords(Shape.Words words, CodeBlock.Builder body) {
    body.addStatement("$T word = $T.text(raw)", String.class, VALUES);
    words
        .words()
        .forEach(
            (constant, word) ->
                body.beginControlFlow("if ($S.equals(word))", word)
                    .addStatement("return $T.$L", words.type(), constant)
                    .endControlFlow());
  }

  private CodeBlock writeBody(Shape shape) {
    CodeBlock.Builder body = CodeBlock.builder();
    if (shape instanceof Shape.OrNull boxed) {
      body.addStatement(
          "return $L", write(boxed.present(), CodeBlock.of("($T) value", boxed.present().type())));
    } else if (shape instanceof Shape.Maybe maybe) {
      body.addStatement(
          "return value.isEmpty() ? null : $L",
          write(maybe.present(), CodeBlock.of("value.orElseThrow()")));
    } else if (shape instanceof Shape.Sequence sequence) {
      body.addStatement("$T list = $T.newList()", Object.class, RAW)
          .beginControlFlow("for (var item : value)")
          .addStatement("$T.add(list, $L)", RAW, write(sequence.item(), CodeBlock.of("item")))
          .endControlFlow()
          .addStatement("return list");
    } else if (shape instanceof Shape.Dictionary dictionary) {
      body.addStatement("$T table = $T.newTable()", Object.class, RAW)
          .beginControlFlow("for (var entry : value.entrySet())")
          .addStatement(
              "$T.set(table, $L, $L)",
              RAW,
              write(dictionary.key(), CodeBlock.of("entry.getKey()")),
              write(dictionary.value(), CodeBlock.of("entry.getValue()")))
          .endControlFlow()
          .addStatement("return table");
    } else if (shape instanceof Shape.Words words) {
      words
          .words()
          .forEach(
              (constant, word) ->
                  body.beginControlFlow("if (value == $T.$L)", words.type(), constant)
                      .addStatement("return $S", word)
                      .endControlFlow());
      body.addStatement("return null");
    } else if (shape instanceof Shape.Bare bare) {
      body.addStatement("return $L", write(bare.field()));
    } else if (shape instanceof Shape.Table table) {
      Map<String, CodeBlock> fields = new LinkedHashMap<>();
      table.fields().forEach(field -> fields.put(field.key(), write(field)));
      body.addStatement("return $L", helpers.table(fields));
    } else {
      Shape.Callback callback = (Shape.Callback) shape;
      body.addStatement(
          "return $T.function((r0, r1, r2, r3) -> value.$L($L))",
          RAW,
          callback.method(),
          IntStream.range(0, callback.parameters().size())
              .mapToObj(i -> read(callback.parameters().get(i), CodeBlock.of("r$L", i)))
              .collect(CodeBlock.joining(", ")));
    }
    return body.build();
  }

  private CodeBlock write(Shape.Field field) {
    return write(field.shape(), CodeBlock.of("$L.$L()", A_VALUE, field.accessor()));
  }

  /** Without wildcards, so that a reader can fill it. */
  private static TypeName exact(Shape shape) {
    if (shape instanceof Shape.Dictionary map) {
      return ParameterizedTypeName.get(
          ClassName.get(Map.class), exact(map.key()), exact(map.value()));
    }
    if (shape instanceof Shape.Sequence list && list.type() instanceof ParameterizedTypeName) {
      return ParameterizedTypeName.get(ClassName.get(List.class), exact(list.item()));
    }
    return shape instanceof Shape.OrNull orNull ? exact(orNull.present()).box() : shape.type();
  }

  static String nameOf(Shape shape) {
    return shape.type().toString().replaceAll("\\w+\\.|\\? \\w+ |\\W", "");
  }
}
