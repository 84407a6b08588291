package dev.kickturn.processor.internal.read;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.kickturn.processor.internal.diagnostics.JavacTrees;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Report;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Finds annotations in local and anonymous classes. No processor is shown those, so it takes
 * javac's syntax trees; under another compiler they go unnoticed.
 */
final class LocalClasses {
  private LocalClasses() {}

  static void check(ProcessingEnvironment environment, List<TypeElement> types, Report report) {
    if (JavacTrees.areAvailable(environment)) {
      new Scanner(environment, report).scanAll(types);
    }
  }

  /** A class of its own, so that a runtime without javac never loads it. */
  private static final class Scanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Trees trees;
    private final Report report;

    Scanner(ProcessingEnvironment environment, Report report) {
      trees = Trees.instance(environment);
      this.report = report;
    }

    void scanAll(List<TypeElement> types) {
      for (TypeElement type : types) {
        TreePath path = type.getNestingKind().isNested() ? null : trees.getPath(type);
        if (path != null) {
          scan(path, null);
        }
      }
    }

    @Override
    public @Nullable Void visitAnnotation(AnnotationTree annotation, @Nullable Void unused) {
      CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
      if (isInLocalClass() && isOurs(annotation.getAnnotationType().toString(), unit)) {
        Message message = Message.HANDLER_IN_LOCAL_CLASS;
        String text = message.text(annotation.getAnnotationType());
        report.addAt(message, any -> trees.printMessage(message.kind(), text, annotation, unit));
      }
      return null;
    }

    private boolean isInLocalClass() {
      boolean inClass = false;
      for (Tree around : getCurrentPath()) {
        if (around instanceof ClassTree) {
          inClass = true;
        } else if (inClass && !(around instanceof CompilationUnitTree)) {
          return true;
        }
      }
      return false;
    }

    /** Names in a method's body are not resolved yet, so the imports must tell. */
    private static boolean isOurs(String name, CompilationUnitTree unit) {
      List<String> imports =
          unit.getImports().stream().map(each -> each.getQualifiedIdentifier().toString()).toList();
      List<String> exact = imports.stream().filter(each -> each.endsWith("." + name)).toList();
      List<String> meanings =
          exact.isEmpty() ? imports.stream().map(each -> each.replace("*", name)).toList() : exact;
      return Annotations.OURS.contains(name)
          || meanings.stream()
              .anyMatch(each -> each.endsWith(name) && Annotations.OURS.contains(each));
    }
  }
}
