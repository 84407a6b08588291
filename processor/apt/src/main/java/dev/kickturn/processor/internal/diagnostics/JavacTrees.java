package dev.kickturn.processor.internal.diagnostics;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/** Points at one of several repeated annotations. javac's messager would point at their class. */
public final class JavacTrees {
  private JavacTrees() {}

  /** Whether {@code com.sun.source} can be used. Other compilers and some IDEs do not offer it. */
  public static boolean areAvailable(ProcessingEnvironment environment) {
    return environment.getClass().getName().startsWith("com.sun.tools.javac.");
  }

  /** Returns false, having printed nothing, if the origin is not a repeated annotation. */
  static boolean printAtRepeated(
      ProcessingEnvironment environment, Diagnostic.Kind kind, String text, Origin origin) {
    Element element = origin.element();
    AnnotationMirror annotation = origin.annotation();
    if (element == null || annotation == null || !areAvailable(environment)) {
      return false;
    }
    int index = indexInContainer(element, annotation);
    return index >= 0 && Printer.print(environment, kind, text, element, annotation, index, origin);
  }

  @SuppressWarnings("ReferenceEquality") // Two repeats may be written alike.
  static int indexInContainer(Element element, AnnotationMirror annotation) {
    for (AnnotationMirror container : element.getAnnotationMirrors()) {
      for (AnnotationValue value : container.getElementValues().values()) {
        if (value.getValue() instanceof List<?> items) {
          for (int index = 0; index < items.size(); index++) {
            if (((AnnotationValue) items.get(index)).getValue() == annotation) {
              return index;
            }
          }
        }
      }
    }
    return -1;
  }

  /** A class of its own, so that a runtime without javac never loads it. */
  private static final class Printer {
    static boolean print(
        ProcessingEnvironment environment,
        Diagnostic.Kind kind,
        String text,
        Element element,
        AnnotationMirror annotation,
        int index,
        Origin origin) {
      Trees trees = Trees.instance(environment);
      TreePath path = trees.getPath(element);
      if (path == null) {
        return false;
      }
      Element type = annotation.getAnnotationType().asElement();
      List<? extends AnnotationTree> repeats =
          modifiers(path.getLeaf()).getAnnotations().stream()
              .filter(
                  it -> type.equals(trees.getElement(new TreePath(path, it.getAnnotationType()))))
              .toList();
      if (index >= repeats.size()) {
        return false;
      }
      Tree place = value(repeats.get(index), annotation, origin);
      trees.printMessage(kind, text, place, path.getCompilationUnit());
      return true;
    }

    private static ModifiersTree modifiers(Tree declaration) {
      return declaration instanceof ClassTree type
          ? type.getModifiers()
          : ((MethodTree) declaration).getModifiers();
    }

    private static Tree value(AnnotationTree tree, AnnotationMirror annotation, Origin origin) {
      for (var member : annotation.getElementValues().entrySet()) {
        for (Tree argument : tree.getArguments()) {
          if (member.getValue().equals(origin.value())
              && argument instanceof AssignmentTree given
              && member.getKey().getSimpleName().contentEquals(given.getVariable().toString())) {
            return given.getExpression();
          }
        }
      }
      return tree;
    }
  }
}
