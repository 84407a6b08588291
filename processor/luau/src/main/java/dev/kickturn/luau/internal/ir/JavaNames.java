package dev.kickturn.luau.internal.ir;

import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;

/** Classes and methods as their authors know them. */
public final class JavaNames {
  /** TeaVM names a lambda's class after its class and method, and then this. */
  private static final String LAMBDA = "$lambda$";

  private JavaNames() {}

  /** Without the package. A nested class keeps its dollar sign. */
  public static String simple(String className) {
    return withoutMark(className.substring(className.lastIndexOf('.') + 1));
  }

  public static String of(MethodDescriptor method) {
    return withoutMark(method.getName());
  }

  /** Such as {@code Stylish.wave}. */
  public static String of(MethodReference method) {
    return simple(method.getClassName()) + "." + of(method.getDescriptor());
  }

  /** Kotlin marks captured locals, and those of inlined functions, with dollar signs. */
  public static String ofLocal(String name) {
    return name.replaceAll("^\\$|(\\$iv)+$", "");
  }

  public static boolean isLambda(String className) {
    return className.contains(LAMBDA);
  }

  public static String topLevelClass(String className) {
    return className.replaceFirst("(?<=[^.])\\$.*", "");
  }

  public static String asVariable(String className) {
    String name = simple(className).replaceFirst(".*\\$(?=\\D)", "");
    return isLambda(className)
        ? "lambda"
        : Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  /** The compiler adds to some names after a semicolon, which no real name holds. */
  private static String withoutMark(String name) {
    int mark = name.indexOf(';');
    return mark < 0 ? name : name.substring(0, mark);
  }
}
