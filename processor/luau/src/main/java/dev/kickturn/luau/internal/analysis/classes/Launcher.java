package dev.kickturn.luau.internal.analysis.classes;

import dev.kickturn.internal.link.Entry;
import dev.kickturn.internal.link.Link;
import dev.kickturn.luau.internal.ir.Instructions;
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
import org.teavm.model.instructions.NullConstantInstruction;

/** The class whose {@code main} starts the plugin. */
public final class Launcher {
  public static final MethodReference MAIN =
      new MethodReference(
          Entry.class.getName() + "$Main", "main", ValueType.parse(String[].class), ValueType.VOID);

  private Launcher() {}

  /** Its body is {@code new KickturnEntry().start(null)}. */
  static ClassHolder generate(String entryClass) {
    Program program = new Program();
    program.createVariable();
    program.createVariable();
    ConstructInstruction construct = new ConstructInstruction();
    construct.setType(entryClass);
    construct.setReceiver(program.createVariable());
    NullConstantInstruction link = new NullConstantInstruction();
    link.setReceiver(program.createVariable());
    Variable entry = construct.getReceiver();
    MethodDescriptor start = new MethodDescriptor("start", Link.class, void.class);

    BasicBlock block = program.createBasicBlock();
    block.add(construct);
    block.add(link);
    block.add(
        Instructions.callOn(entry, new MethodReference(entryClass, "<init>", ValueType.VOID)));
    block.add(
        Instructions.callOn(entry, new MethodReference(entryClass, start), link.getReceiver()));
    block.add(new ExitInstruction());

    MethodHolder main = new MethodHolder(MAIN.getDescriptor());
    main.getModifiers().add(ElementModifier.STATIC);
    main.setProgram(program);
    ClassHolder holder = new ClassHolder(MAIN.getClassName());
    holder.addMethod(main);
    return holder;
  }
}
