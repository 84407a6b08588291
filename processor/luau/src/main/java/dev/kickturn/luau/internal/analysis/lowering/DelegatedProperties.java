package dev.kickturn.luau.internal.analysis.lowering;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/**
 * The {@code KProperty} that a Kotlin delegate is given needs reflection to get or set its value.
 * It is also a function, so once it is in any list, the analysis thinks that any function from a
 * list may do that. It therefore throws when it runs, as on the JVM, and does not fail the export.
 */
public final class DelegatedProperties implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!type.getName().matches("kotlin\\.jvm\\.internal\\.(Mutable)?PropertyReference\\dImpl")) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      if (method.getName().equals("get") || method.getName().equals("set")) {
        ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
        body.construct(
                UnsupportedOperationException.class,
                body.constant("A delegate's property has only its name"))
            .raise();
      }
    }
  }
}
