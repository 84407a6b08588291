package dev.kickturn.processor.internal.diagnostics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Holds diagnostics back until it is certain that no later round will change them. */
public final class Report {
  private final List<String> suppressed;
  private final Predicate<String> isCompiled;
  private final List<Consumer<ProcessingEnvironment>> entries = new ArrayList<>();
  private boolean errors;
  private boolean unresolved;

  /** A report that suppresses nothing by option. */
  public Report() {
    this(List.of(), name -> true);
  }

  /**
   * @param suppressed the tags of warnings to leave out everywhere
   * @param isCompiled whether the class with a qualified name is a source of this compile
   */
  public Report(List<String> suppressed, Predicate<String> isCompiled) {
    this.suppressed = suppressed;
    this.isCompiled = isCompiled;
  }

  public void add(Message message, Origin origin, Object... arguments) {
    if (isSuppressed(message, origin)) {
      return;
    }
    String text = message.text(arguments) + KotlinPlaces.whichRepeat(origin);
    addAt(message, environment -> print(environment, message.kind(), text, origin));
  }

  /** Adds an error that prints itself, for a place that is no element. */
  public void addAt(Message message, Consumer<ProcessingEnvironment> printer) {
    errors |= message.kind() == Diagnostic.Kind.ERROR;
    entries.add(printer);
  }

  /**
   * Notes that an element uses a type or constant that does not exist, or not yet. If it never
   * turns up, the error is the compiler's to report.
   */
  public void unresolved(Element element) {
    if (!unresolved) {
      add(Message.UNRESOLVED, Origin.NONE, enclosingClass(element).getSimpleName());
    }
    unresolved = true;
  }

  public boolean hasErrors() {
    return errors;
  }

  public boolean hasUnresolved() {
    return unresolved;
  }

  public void print(ProcessingEnvironment environment) {
    entries.forEach(entry -> entry.accept(environment));
  }

  public boolean isSuppressed(Message message, Origin origin) {
    return message.kind() == Diagnostic.Kind.WARNING && isSuppressed(message.tag(), origin);
  }

  private static void print(
      ProcessingEnvironment environment, Diagnostic.Kind kind, String text, Origin origin) {
    if (!JavacTrees.printAtRepeated(environment, kind, text, origin)) {
      environment
          .getMessager()
          .printMessage(kind, text, origin.element(), origin.annotation(), origin.value());
    }
  }

  private boolean isSuppressed(String tag, Origin origin) {
    for (Element scope = origin.element(); scope != null; scope = scope.getEnclosingElement()) {
      // A class file has lost its @SuppressWarnings, and had its warnings when it was compiled.
      if (scope instanceof TypeElement type
          && !isCompiled.test(type.getQualifiedName().toString())) {
        return true;
      }
      SuppressWarnings annotation = scope.getAnnotation(SuppressWarnings.class);
      if ((annotation != null && Arrays.asList(annotation.value()).contains(tag))
          || KotlinPlaces.suppresses(scope, tag)) {
        return true;
      }
    }
    return suppressed.contains(tag);
  }

  private static Element enclosingClass(Element element) {
    Element parent = element.getEnclosingElement();
    return element instanceof TypeElement || parent == null ? element : enclosingClass(parent);
  }
}
