package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.luau.internal.ir.Instructions;
import org.teavm.model.Instruction;
import org.teavm.model.Variable;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Puts a constant in a new variable, just before an instruction. */
final class Constants {
  private Constants() {}

  static Variable before(Instruction next, String value) {
    StringConstantInstruction constant = new StringConstantInstruction();
    constant.setConstant(value);
    constant.setReceiver(next.getProgram().createVariable());
    Instructions.insertBefore(next, constant);
    return constant.getReceiver();
  }

  static Variable before(Instruction next, int value) {
    IntegerConstantInstruction constant = new IntegerConstantInstruction();
    constant.setConstant(value);
    constant.setReceiver(next.getProgram().createVariable());
    Instructions.insertBefore(next, constant);
    return constant.getReceiver();
  }
}
