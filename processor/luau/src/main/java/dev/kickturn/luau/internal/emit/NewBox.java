package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.structure.JavaStatement;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.Expr;
import org.teavm.ast.NewExpr;
import org.teavm.ast.QualificationExpr;
import org.teavm.ast.VariableExpr;
import org.teavm.model.FieldReference;

/**
 * Two statements that make a Double or a Float and set its one field. A table constructor does both
 * without a call. It is longer than cloning the prototype, so other objects are not made that way.
 */
record NewBox(VariableExpr target, FieldReference field, Expr value) {
  private static final Set<String> BOXES =
      Set.of("java.lang.Double", "java.lang.Float", "java.lang.Integer", "java.lang.Long");

  static @Nullable NewBox of(JavaStatement first, JavaStatement second) {
    return first instanceof JavaStatement.Assign make
            && make.target() instanceof VariableExpr target
            && make.value() instanceof NewExpr object
            && BOXES.contains(object.getConstructedClass())
            && second instanceof JavaStatement.Assign fill
            && fill.target() instanceof QualificationExpr field
            && field.getQualified() instanceof VariableExpr filled
            && filled.getIndex() == target.getIndex()
        ? new NewBox(target, field.getField(), fill.value())
        : null;
  }
}
