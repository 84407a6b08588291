package dev.kickturn.bindings.internal;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/** A type that a parameter wants as JSON, and the class that converts it. */
public final class JsonType {
  private final Shape shape;
  private final Element place;

  private JsonType(Shape shape, Element place) {
    this.shape = shape;
    this.place = place;
  }

  /**
   * Reads the argument of a {@code Json} type, for code beside the class that asks for it. Empty,
   * with no fault told, while it names a type that does not exist yet.
   */
  public static Optional<JsonType> read(
      DeclaredType json,
      TypeElement asker,
      Element parameter,
      ProcessingEnvironment environment,
      Consumer<Fault> faults) {
    try {
      Shape shape =
          new ShapeReader(asker, environment, any -> {}).argumentFromGame(json, parameter);
      check(shape, parameter);
      return Optional.of(new JsonType(shape, parameter));
    } catch (Fault.Found found) {
      faults.accept(found.fault());
      return Optional.empty();
    } catch (Fault.Unresolved notYet) {
      return Optional.empty();
    }
  }

  /** Such as {@code ListSpot}. Two types may have the same. */
  public String shortName() {
    return Conversions.nameOf(shape);
  }

  /** A {@code Json} of the type, whose constructor takes the plugin's link. */
  public TypeSpec write(ClassName name) {
    Helpers helpers = new Helpers();
    Conversions conversions = new Conversions(helpers, it -> it, Conversions.Medium.JSON);
    TypeName type = shape.type();
    MethodSpec read =
        override("read")
            .addParameter(Object.class, "raw")
            .returns(type)
            .addStatement(
                "return $L", conversions.readPart(shape, CodeBlock.of("raw"), "the value"))
            .build();
    MethodSpec write =
        override("write")
            .addParameter(type, "value")
            .returns(Object.class)
            .addStatement("return $L", conversions.write(shape, CodeBlock.of("value")))
            .build();
    return TypeSpec.classBuilder(name)
        .addOriginatingElement(place)
        .addAnnotation(BindingSource.QUIET)
        .addModifiers(PUBLIC, FINAL)
        .superclass(ParameterizedTypeName.get(Names.GAME_JSON, type))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PUBLIC)
                .addParameter(Names.LINK, "game")
                .addStatement("super(game)")
                .build())
        .addMethod(read)
        .addMethod(write)
        .addMethods(helpers.all())
        .build();
  }

  /** What JSON must hold for this shape; empty if anything will do. */
  static Optional<String> kindOf(Shape shape) {
    if (shape instanceof Shape.Simple simple) {
      return switch (simple.reader()) {
        case "any" -> Optional.empty();
        case "flag" -> Optional.of("boolean");
        case "text", "clip" -> Optional.of("string");
        case "vector", "quaternion" -> Optional.of("list");
        default -> Optional.of("number");
      };
    }
    if (shape instanceof Shape.Words) {
      return Optional.of("string");
    }
    if (shape instanceof Shape.Sequence) {
      return Optional.of("list");
    }
    return shape instanceof Shape.Table || shape instanceof Shape.Dictionary
        ? Optional.of("object")
        : kindOf(partsOf(shape).get(0));
  }

  private static void check(Shape shape, Element place) {
    if (shape instanceof Shape.Handle
        || (shape instanceof Shape.Simple simple && simple.reader().equals("buffer"))) {
      throw new Fault.Found(
          place, "JSON cannot hold a %s. Leave it out of the type.", Conversions.nameOf(shape));
    }
    if (shape instanceof Shape.Dictionary map && !kindOf(map.key()).equals(Optional.of("string"))) {
      throw new Fault.Found(
          place,
          "The keys of a map in JSON are text, so make those in %s strings or an enum.",
          place.getSimpleName());
    }
    partsOf(shape).forEach(part -> check(part, place));
  }

  private static List<Shape> partsOf(Shape shape) {
    if (shape instanceof Shape.OrNull orNull) {
      return List.of(orNull.present());
    }
    if (shape instanceof Shape.Maybe maybe) {
      return List.of(maybe.present());
    }
    if (shape instanceof Shape.Bare bare) {
      return List.of(bare.field().shape());
    }
    if (shape instanceof Shape.Sequence sequence) {
      return List.of(sequence.item());
    }
    if (shape instanceof Shape.Dictionary map) {
      return List.of(map.value());
    }
    return shape instanceof Shape.Table table
        ? table.fields().stream().map(Shape.Field::shape).toList()
        : List.of();
  }

  private static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(PROTECTED);
  }
}
