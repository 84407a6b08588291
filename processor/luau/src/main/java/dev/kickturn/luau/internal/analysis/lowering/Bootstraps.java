package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.classlib.internal.Concat;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Support;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.StringConcatFactory;
import java.lang.runtime.ObjectMethods;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.teavm.classlib.impl.SwitchBootstrapSubstitutor;
import org.teavm.classlib.impl.lambda.LambdaMetafactorySubstitutor;
import org.teavm.dependency.BootstrapMethodSubstitutor;
import org.teavm.dependency.DependencyAnalyzer;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.MethodReference;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** What each {@code invokedynamic} becomes. */
public final class Bootstraps {
  private static final char ARGUMENT = '\1';
  private static final char CONSTANT = '\2';
  private static final ValueType STRING = ValueType.parse(String.class);

  /** These are in a preview API on JDK 17, so they cannot be looked up like the others. */
  private static final String SWITCH =
      "java.lang.runtime.SwitchBootstraps.%s(Ljava/lang/invoke/MethodHandles$Lookup;"
          + "Ljava/lang/String;Ljava/lang/invoke/MethodType;[Ljava/lang/Object;)"
          + "Ljava/lang/invoke/CallSite;";

  private Bootstraps() {}

  public static void install(DependencyAnalyzer analyzer) {
    install(analyzer, LambdaMetafactory.class, new LambdaMetafactorySubstitutor());
    install(analyzer, StringConcatFactory.class, Bootstraps::concatenate);
    install(analyzer, ObjectMethods.class, new RecordMethods());
    for (String name : List.of("typeSwitch", "enumSwitch")) {
      analyzer.addBootstrapMethodSubstitutor(
          MethodReference.parse(SWITCH.replace("%s", name)), new SwitchBootstrapSubstitutor());
    }
  }

  /** Joins strings and other values into one string. */
  static ValueEmitter join(ProgramEmitter emitter, List<ValueEmitter> values) {
    MethodReference join =
        new MethodReference(Concat.class.getName(), "join", STRING, STRING, STRING);
    ValueEmitter text = values.size() < 2 ? emitter.constant("") : null;
    for (ValueEmitter value : values) {
      ValueType type = value.getType().equals(STRING) ? STRING : erased(value.getType());
      MethodReference part = new MethodReference(Concat.class.getName(), "part", type, STRING);
      ValueEmitter next = call(emitter, part, value);
      text = text == null ? next : call(emitter, join, text, next);
    }
    return text != null ? text : emitter.constant("");
  }

  /**
   * The type of the overload that takes a value: int for the small integers, Object for objects.
   */
  static ValueType erased(ValueType type) {
    if (type.equals(ValueType.BYTE) || type.equals(ValueType.SHORT)) {
      return ValueType.INTEGER;
    }
    return type instanceof ValueType.Primitive ? type : ValueType.parse(Object.class);
  }

  /** A static call. TeaVM's emitter would fail on an argument whose class is missing. */
  static ValueEmitter call(
      ProgramEmitter emitter, MethodReference method, ValueEmitter... arguments) {
    ValueEmitter result = emitter.newVar(method.getReturnType());
    Variable[] variables =
        Arrays.stream(arguments).map(ValueEmitter::getVariable).toArray(Variable[]::new);
    emitter.addInstruction(Instructions.call(result.getVariable(), method, variables));
    return result;
  }

  private static void install(
      DependencyAnalyzer analyzer, Class<?> factory, BootstrapMethodSubstitutor substitutor) {
    Arrays.stream(factory.getMethods())
        .filter(method -> method.getDeclaringClass() == factory)
        .forEach(
            method ->
                analyzer.addBootstrapMethodSubstitutor(Support.reference(method), substitutor));
  }

  private static ValueEmitter concatenate(DynamicCallSite site, ProgramEmitter emitter) {
    Iterator<RuntimeConstant> constants = site.getBootstrapArguments().iterator();
    if (!constants.hasNext()) {
      return join(emitter, site.getArguments());
    }
    Iterator<ValueEmitter> arguments = site.getArguments().iterator();
    List<ValueEmitter> parts = new ArrayList<>();
    for (String piece : constants.next().getString().split("(?=[\1\2])|(?<=[\1\2])", -1)) {
      if (!piece.isEmpty()) {
        parts.add(
            switch (piece.charAt(0)) {
              case ARGUMENT -> arguments.next();
              case CONSTANT -> emitter.constant(constants.next().getString());
              default -> emitter.constant(piece);
            });
      }
    }
    return join(emitter, parts);
  }
}
