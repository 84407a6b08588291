package dev.kickturn.processor.internal.render;

import com.palantir.javapoet.ClassName;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The imports of one generated file. Binders are written as plain text, because they grow with the
 * plugin and JavaPoet lays every file out twice.
 */
final class SourceFile {
  private final ClassName type;
  private final Map<String, ClassName> bySimpleName = new HashMap<>();
  private final SortedSet<String> imports = new TreeSet<>();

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

  JavaSource with(CharSequence declaration) {
    StringBuilder text = new StringBuilder("// " + JavaSource.NOTICE + "\n");
    text.append("package ").append(type.packageName()).append(";\n\n");
    for (String imported : imports) {
      text.append("import ").append(imported).append(";\n");
    }
    return new JavaSource(type, text.append('\n').append(declaration).toString());
  }
}
