package dev.kickturn.processor.internal.render;

import com.palantir.javapoet.ClassName;
import dev.kickturn.internal.Wiring;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * One generated class, with its imports. It is written as plain text, because it grows with the
 * plugin and JavaPoet lays every file out twice.
 */
final class SourceFile {
  /** An author's deprecated class, or one that shares a file, is no fault of generated code. */
  private static final String LINTS = "{\"auxiliaryclass\", \"deprecation\", \"removal\"}";

  private final ClassName type;
  private final Map<String, ClassName> bySimpleName = new HashMap<>();
  private final SortedSet<String> imports = new TreeSet<>();
  private final StringBuilder members = new StringBuilder();

  SourceFile(ClassName type) {
    this.type = type;
    bySimpleName.put(type.simpleName(), type);
  }

  /** For a class that is not nested. */
  String name(Class<?> other) {
    return name(ClassName.get(other.getPackageName(), other.getSimpleName()));
  }

  /** The first class to want a simple name gets it. An import outranks the package's own class. */
  String name(ClassName other) {
    ClassName outermost = other.topLevelClassName();
    ClassName first = bySimpleName.putIfAbsent(outermost.simpleName(), outermost);
    if (first != null && !first.canonicalName().equals(outermost.canonicalName())) {
      return other.canonicalName();
    }
    if (!outermost.packageName().equals(type.packageName())) {
      imports.add(outermost.canonicalName());
    }
    return String.join(".", other.simpleNames());
  }

  /** Control characters are octal, since javac would turn a Unicode escape into a line break. */
  static String literal(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int index = 0; index < text.length(); index++) {
      char character = text.charAt(index);
      if (character < ' ') {
        literal.append('\\').append(0).append(character / 8).append(character % 8);
      } else if (character == '"' || character == '\\') {
        literal.append('\\').append(character);
      } else {
        literal.append(character);
      }
    }
    return literal.append('"').toString();
  }

  static String literal(double number) {
    return Double.toString(number);
  }

  static String call(String method, String... arguments) {
    return method + "(" + String.join(", ", arguments) + ")";
  }

  /** A call of one of {@link Wiring}'s methods. */
  String wiring(String method, String... arguments) {
    return call(name(Wiring.class) + "." + method, arguments);
  }

  /** Adds a method or constructor. A statement may have several lines. */
  void member(String head, List<String> statements) {
    members.append(members.isEmpty() ? "  " : "\n  ").append(head).append(" {\n");
    for (String statement : statements) {
      members.append("    ").append(statement.replace("\n", "\n    ")).append('\n');
    }
    members.append("  }\n");
  }

  /** {@code head} is the class's declaration, up to its brace. */
  JavaSource finish(String head) {
    String noLint = call("@" + name(SuppressWarnings.class), LINTS);
    StringBuilder text = new StringBuilder("// " + JavaSource.NOTICE + "\n");
    text.append("package ").append(type.packageName()).append(";\n\n");
    for (String imported : imports) {
      text.append("import ").append(imported).append(";\n");
    }
    text.append('\n').append(noLint).append('\n').append(head).append(" {\n");
    return new JavaSource(type, text.append(members).append("}\n").toString());
  }
}
