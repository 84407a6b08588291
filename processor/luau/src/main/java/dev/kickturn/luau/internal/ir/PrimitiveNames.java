package dev.kickturn.luau.internal.ir;

import org.teavm.model.ValueType;

/** The keywords of the primitive types. */
public final class PrimitiveNames {
  private PrimitiveNames() {}

  public static String of(ValueType primitiveOrVoid) {
    if (!(primitiveOrVoid instanceof ValueType.Primitive primitive)) {
      return "void";
    }
    return switch (primitive.getKind()) {
      case BOOLEAN -> "boolean";
      case BYTE -> "byte";
      case SHORT -> "short";
      case CHARACTER -> "char";
      case INTEGER -> "int";
      case LONG -> "long";
      case FLOAT -> "float";
      case DOUBLE -> "double";
    };
  }
}
