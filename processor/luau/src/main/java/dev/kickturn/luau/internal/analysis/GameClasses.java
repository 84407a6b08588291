package dev.kickturn.luau.internal.analysis;

import dev.kickturn.formats.internal.calls.CallShape;
import dev.kickturn.formats.internal.calls.Shape;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.luau.internal.optimise.Instructions;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.ExitInstruction;

/**
 * The classes that stand for the game in exported code: one for {@link Game} and one for each kind
 * of handle, with a native method for each call, and a {@code main} that starts the plugin.
 */
public final class GameClasses {
  private static final String SUFFIX = "$Luau";
  private static final Map<Class<?>, List<CallShape>> INTERFACES = new LinkedHashMap<>();
  private static final Map<MethodReference, CallShape> CALLS = new HashMap<>();

  public static final String GAME = implementationOf(Game.class);
  public static final MethodReference MAIN =
      new MethodReference(GAME, "main", ValueType.parse(String[].class), ValueType.VOID);

  static {
    declare(Game.class, CallShape.all());
  }

  private GameClasses() {}

  public static String implementationOf(Class<?> gameInterface) {
    return gameInterface.getName() + SUFFIX;
  }

  /** The call that a native method stands for. */
  public static Optional<CallShape> callOf(MethodReference method) {
    return Optional.ofNullable(CALLS.get(method));
  }

  public static MethodDescriptor descriptor(Executable executable) {
    Class<?> result = executable instanceof Method method ? method.getReturnType() : void.class;
    return new MethodDescriptor(
        executable instanceof Method ? executable.getName() : "<init>",
        Stream.concat(Arrays.stream(executable.getParameterTypes()), Stream.of(result))
            .toArray(Class<?>[]::new));
  }

  public static MethodReference reference(Executable executable) {
    return new MethodReference(executable.getDeclaringClass().getName(), descriptor(executable));
  }

  /** A record's canonical constructor. */
  public static MethodReference constructor(Shape.Table table) {
    Stream<Class<?>> components =
        table.fields().stream().map(field -> field.accessor().getReturnType());
    return new MethodReference(
        table.type(),
        "<init>",
        Stream.concat(components, Stream.of(void.class)).toArray(Class<?>[]::new));
  }

  static List<ClassHolder> generate(String entryClass) {
    List<ClassHolder> classes = new ArrayList<>();
    INTERFACES.forEach((type, calls) -> classes.add(implement(type, calls)));
    classes.get(0).addMethod(main(entryClass));
    return classes;
  }

  private static void declare(Class<?> type, List<CallShape> calls) {
    INTERFACES.put(type, calls);
    for (CallShape call : calls) {
      CALLS.put(new MethodReference(implementationOf(type), descriptor(call.method())), call);
      for (CallShape.Argument argument : call.arguments()) {
        if (argument.shape() instanceof Shape.Callback callback) {
          callback.parameters().forEach(GameClasses::declareIfHandle);
        }
      }
    }
  }

  private static void declareIfHandle(Shape shape) {
    if (shape instanceof Shape.Handle handle) {
      declare(handle.type(), handle.calls());
    }
  }

  private static ClassHolder implement(Class<?> type, List<CallShape> calls) {
    ClassHolder holder = new ClassHolder(implementationOf(type));
    holder.setLevel(AccessLevel.PUBLIC);
    holder.getInterfaces().add(type.getName());
    for (CallShape call : calls) {
      MethodHolder method = new MethodHolder(descriptor(call.method()));
      method.setLevel(AccessLevel.PUBLIC);
      method.getModifiers().add(ElementModifier.NATIVE);
      holder.addMethod(method);
    }
    return holder;
  }

  /** {@code new Entry().start(new Game$Luau())}. */
  private static MethodHolder main(String entryClass) {
    Program program = new Program();
    program.createVariable();
    program.createVariable();
    BasicBlock block = program.createBasicBlock();
    Variable entry = construct(block, entryClass);
    Variable game = construct(block, GAME);
    MethodDescriptor start = new MethodDescriptor("start", Game.class, void.class);
    block.add(
        Instructions.callOn(entry, new MethodReference(entryClass, "<init>", ValueType.VOID)));
    block.add(Instructions.callOn(entry, new MethodReference(entryClass, start), game));
    block.add(new ExitInstruction());
    MethodHolder main = new MethodHolder(MAIN.getDescriptor());
    main.getModifiers().add(ElementModifier.STATIC);
    main.setProgram(program);
    return main;
  }

  private static Variable construct(BasicBlock block, String className) {
    ConstructInstruction construct = new ConstructInstruction();
    construct.setType(className);
    construct.setReceiver(block.getProgram().createVariable());
    block.add(construct);
    return construct.getReceiver();
  }
}
