package dev.kickturn.bindings.internal;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The private methods of one binding. */
final class Helpers {
  private final List<MethodSpec> methods = new ArrayList<>();
  private final Map<Object, String> shared = new HashMap<>();
  private final Set<String> names = new HashSet<>();

  /** A method with a name of its own, such as {@code read_Worn}. */
  MethodSpec.Builder start(String verb, String noun) {
    String plain = verb + "_" + noun;
    String name = plain;
    for (int number = 2; !names.add(name); number++) {
      name = plain + number;
    }
    return MethodSpec.methodBuilder(name).addModifiers(PRIVATE, STATIC);
  }

  /** Returns the method's name. */
  String add(MethodSpec.Builder method) {
    MethodSpec built = method.build();
    methods.add(built);
    return built.name();
  }

  /** The name of the one method for this key. */
  String once(Object key, Supplier<MethodSpec.Builder> method) {
    String name = shared.get(key);
    if (name == null) {
      name = add(method.get());
      shared.put(key, name);
    }
    return name;
  }

  /** A new table of these raw values, which the export makes in one step. */
  CodeBlock table(Map<String, CodeBlock> fields) {
    List<String> keys = List.copyOf(fields.keySet());
    String name = once(keys, () -> tableOf(keys));
    return CodeBlock.of("$L($L)", name, CodeBlock.join(fields.values(), ", "));
  }

  List<MethodSpec> all() {
    return methods;
  }

  static AnnotationSpec.Builder inGame(String luau) {
    return AnnotationSpec.builder(Names.IN_GAME).addMember("value", "$S", luau);
  }

  private MethodSpec.Builder tableOf(List<String> keys) {
    MethodSpec.Builder method = start("new", "table").returns(Object.class);
    method.addStatement("$T table = $T.newTable()", Object.class, Names.RAW);
    for (int i = 0; i < keys.size(); i++) {
      method.addParameter(Object.class, "a" + i);
      method.addStatement("$T.set(table, $S, a$L)", Names.RAW, keys.get(i), i);
    }
    return method.addStatement("return table").addAnnotation(inGame(LuauText.table(keys)).build());
  }
}
