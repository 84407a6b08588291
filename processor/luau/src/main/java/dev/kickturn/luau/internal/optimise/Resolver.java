package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Effect;
import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Origin;
import dev.kickturn.luau.internal.ir.Place;
import dev.kickturn.luau.internal.ir.Support;
import dev.kickturn.luau.internal.ir.Suspects;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.teavm.model.AccessLevel;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.TextLocation;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.CloneArrayInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.EmptyInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullCheckInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;

/**
 * The first pass, while variables still have the numbers that the analysis knows them by: it binds
 * calls and fields to their declarations, drops casts that cannot fail, and makes null checks and
 * class initialisation explicit.
 */
final class Resolver {
  private static final String STRING = String.class.getName();

  private final Analysis analysis;
  private final Operations operations;
  private final MethodReader method;

  private Resolver(Body body) {
    analysis = body.analysis();
    operations = body.operations();
    method = body.method();
  }

  static boolean run(Body body) {
    new Resolver(body).resolve(body.program());
    return true;
  }

  private void resolve(Program program) {
    place(program);
    Instructions.of(program).forEach(this::resolve);
    if (method.getDescriptor().equals(Analysis.INITIALISER)) {
      Instruction first = program.basicBlockAt(0).getFirstInstruction();
      analysis.initialisersAbove(method.getOwnerName()).forEach(name -> initialise(first, name));
    }
  }

  private void place(Program program) {
    Suspects suspects = hasAuthorsLines() ? new Suspects(program) : null;
    for (Instruction instruction : Instructions.of(program)) {
      TextLocation line = instruction.getLocation();
      instruction.setLocation(
          suspects == null || line == null || line.getFileName() == null
              ? Place.NOWHERE
              : new Place(method.getReference(), line, suspects.of(instruction)));
    }
  }

  /** As on the JVM, an exception is placed where it is made and not in its own constructors. */
  private boolean hasAuthorsLines() {
    ValueType owner = ValueType.object(method.getOwnerName());
    return analysis.isAuthors(method.getOwnerName())
        && analysis.originOf(method.getOwnerName()) != Origin.GENERATED
        && !(method.getName().equals("<init>")
            && analysis.isSubtype(owner, ValueType.parse(Throwable.class)));
  }

  private void resolve(Instruction instruction) {
    if (instruction instanceof InvokeInstruction call) {
      resolveCall(call);
    } else if (instruction instanceof CastInstruction cast) {
      resolveCast(cast);
    } else if (instruction instanceof UnwrapArrayInstruction unwrap) {
      Instructions.replace(unwrap, Instructions.assign(unwrap.getReceiver(), unwrap.getArray()));
    } else if (instruction instanceof NullCheckInstruction check) {
      checkNull(check, check.getValue());
      Instructions.replace(check, Instructions.assign(check.getReceiver(), check.getValue()));
    } else if (instruction instanceof InitClassInstruction
        || instruction instanceof EmptyInstruction) {
      instruction.delete();
    } else if (instruction instanceof CloneArrayInstruction clone) {
      checkNull(clone, clone.getArray());
    } else if (instruction instanceof ConstructInstruction construct) {
      initialiseFor(construct, construct.getType());
    } else if (instruction instanceof GetFieldInstruction read) {
      read.setField(analysis.field(read.getField()).getReference());
      if (read.getInstance() == null) {
        initialiseFor(read, read.getField().getClassName());
      }
    } else if (instruction instanceof PutFieldInstruction write) {
      write.setField(analysis.field(write.getField()).getReference());
      if (write.getInstance() == null) {
        initialiseFor(write, write.getField().getClassName());
      }
    }
  }

  private void resolveCall(InvokeInstruction call) {
    if (call.getMethod().equals(Support.ANY_FAULT)) {
      call.delete();
    } else if (call.getInstance() != null && isVirtual(call)) {
      resolveVirtual(call);
    } else {
      bind(call, analysis.method(call.getMethod()));
    }
  }

  /** The analysis follows some of Object's and Class's final methods in a way of its own. */
  private boolean isVirtual(InvokeInstruction call) {
    MethodReference named = call.getMethod();
    if (call.getType() != InvocationType.VIRTUAL) {
      return false;
    }
    MethodReader declared =
        analysis
            .findType(named.getClassName())
            .map(type -> type.getMethod(named.getDescriptor()))
            .orElse(null);
    return (declared == null || declared.getLevel() != AccessLevel.PRIVATE)
        && !named.getDescriptor().toString().equals("getClass()Ljava/lang/Class;")
        && !named.getClassName().equals(Class.class.getName());
  }

  private void resolveVirtual(InvokeInstruction call) {
    ValueType declared = ValueType.object(call.getMethod().getClassName());
    List<String> receivers =
        typesOf(call.getInstance()).stream()
            .filter(type -> analysis.isSubtype(type, declared))
            .map(
                type ->
                    type instanceof ValueType.Object object
                        ? object.getClassName()
                        : "java.lang.Object")
            .toList();
    List<MethodReference> targets =
        receivers.stream()
            .flatMap(
                name -> analysis.implementation(name, call.getMethod().getDescriptor()).stream())
            .distinct()
            .toList();
    if (targets.size() == 1) {
      bind(call, analysis.method(targets.get(0)));
    } else if (receivers.contains(STRING)) {
      if (call.getLocation() instanceof Place) {
        checkNull(call, call.getInstance());
      }
      replace(call, new Operation.Dispatch(call.getMethod().getDescriptor()));
    }
  }

  private void bind(InvokeInstruction call, MethodReader target) {
    call.setType(InvocationType.SPECIAL);
    call.setMethod(target.getReference());
    Optional<String> template = Support.template(target);
    if (call.getInstance() == null) {
      if (template.isEmpty()) {
        initialiseFor(call, target.getOwnerName());
      }
    } else if (!target.getName().equals("<init>")) {
      checkNull(call, call.getInstance());
    }
    template.ifPresent(
        text ->
            replace(
                call, new Operation.Inline(text, effectOf(target), Support.replacesNull(target))));
  }

  /** A call of the game may run one of the plugin's handlers before it returns. */
  private Effect effectOf(MethodReader target) {
    return analysis.originOf(target.getOwnerName()) == Origin.STANDARD
        ? Support.effect(target)
        : Effect.RUNS_JAVA;
  }

  private void replace(InvokeInstruction call, Operation operation) {
    List<Variable> arguments = new ArrayList<>(call.getArguments());
    if (call.getInstance() != null) {
      arguments.add(0, call.getInstance());
    }
    // A template that left its last operands out could not be put in place.
    while (operation instanceof Operation.Inline inline
        && !arguments.isEmpty()
        && !inline.template().contains("$" + (arguments.size() - 1))) {
      arguments.remove(arguments.size() - 1);
    }
    Instructions.replace(
        call,
        operations.call(
            operation,
            call.getMethod().getReturnType(),
            call.getReceiver(),
            arguments.toArray(Variable[]::new)));
  }

  private void resolveCast(CastInstruction cast) {
    ValueType target = cast.getTargetType();
    boolean safe =
        cast.isWeak()
            || analysis.holdsOnly(method.getReference(), cast.getValue().getIndex(), target);
    Instructions.replace(
        cast,
        safe
            ? Instructions.assign(cast.getReceiver(), cast.getValue())
            : operations.call(
                new Operation.Cast(target), target, cast.getReceiver(), cast.getValue()));
  }

  private List<ValueType> typesOf(Variable variable) {
    return analysis.typesOf(method.getReference(), variable.getIndex());
  }

  /** The check takes over the instruction's suspect. */
  private void checkNull(Instruction before, Variable value) {
    Instructions.insertBefore(before, operations.statement(Operation.NULL_CHECK, value));
    if (before.getLocation() instanceof Place place) {
      before.setLocation(place.line());
    }
  }

  /** Code of a class runs only once its initialiser, and so its superclasses', has been started. */
  private void initialiseFor(Instruction before, String className) {
    for (String name : analysis.initialisersFor(className)) {
      if (!isOwnOrSuperclass(name)) {
        initialise(before, name);
      }
    }
  }

  private boolean isOwnOrSuperclass(String className) {
    for (String name = method.getOwnerName();
        name != null;
        name = analysis.type(name).getParent()) {
      if (name.equals(className)) {
        return true;
      }
    }
    return false;
  }

  private static void initialise(Instruction before, String className) {
    InitClassInstruction initialise = new InitClassInstruction();
    initialise.setClassName(className);
    Instructions.insertBefore(before, initialise);
  }
}
