package dev.kickturn.luau.internal.analysis.classes;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Patch;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.FieldHolder;
import org.teavm.model.MethodHolder;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClassRefsRenamer;

/**
 * Puts the classes of {@link dev.kickturn.classlib.internal} in the place of those they stand for.
 */
final class Overlay {
  private static final String ROOT = Luau.class.getPackageName() + ".";
  private static final Pattern STAND_IN =
      Pattern.compile(Pattern.quote(ROOT) + "(.*\\.)K([A-Z][^.]*)");

  private final ClassHolderSource compiled;
  private final ClassRefsRenamer renamer;

  Overlay(ClassHolderSource compiled, ReferenceCache references) {
    this.compiled = compiled;
    renamer = new ClassRefsRenamer(references, Overlay::standsFor);
  }

  /** The class that plugins get under this name. */
  @Nullable ClassHolder apply(String name, Supplier<@Nullable ClassHolder> original) {
    if (!name.startsWith(ROOT) && !name.startsWith("java.") && !name.startsWith("kotlin.")) {
      return original.get();
    }
    int simpleName = name.lastIndexOf('.') + 1;
    ClassHolder ours =
        compiled.get(
            name.startsWith(ROOT)
                ? name
                : ROOT + name.substring(0, simpleName) + "K" + name.substring(simpleName));
    if (ours == null) {
      return original.get();
    }
    boolean isPatch = ours.getAnnotations().get(Patch.class.getName()) != null;
    ClassHolder renamed = renamer.rename(ours);
    return isPatch ? patch(original.get(), renamed) : renamed;
  }

  private static @Nullable ClassHolder patch(@Nullable ClassHolder target, ClassHolder patch) {
    if (target == null) {
      return null;
    }
    for (FieldHolder field : List.copyOf(patch.getFields())) {
      patch.removeField(field);
      if (target.getField(field.getName()) == null) {
        target.addField(field);
      }
    }
    for (MethodHolder method : List.copyOf(patch.getMethods())) {
      patch.removeMethod(method);
      if (!method.getName().equals("<init>")) {
        MethodHolder replaced = target.getMethod(method.getDescriptor());
        if (replaced != null) {
          target.removeMethod(replaced);
        }
        target.addMethod(method);
      }
    }
    return target;
  }

  /**
   * {@code overlay.java.lang.KString} stands for {@code java.lang.String}; others keep their name.
   */
  private static String standsFor(String name) {
    Matcher standIn = STAND_IN.matcher(name);
    return standIn.matches() ? standIn.group(1) + standIn.group(2) : name;
  }
}
