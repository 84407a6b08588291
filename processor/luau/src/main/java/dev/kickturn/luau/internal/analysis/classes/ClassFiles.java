package dev.kickturn.luau.internal.analysis.classes;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.link.InGame;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import org.teavm.asm.ClassReader;
import org.teavm.asm.Opcodes;
import org.teavm.asm.tree.AnnotationNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.Parser;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/** Reads class files, with the changes that must be made before TeaVM parses them. */
record ClassFiles(ResourceProvider files, ReferenceCache references) implements ClassHolderSource {
  /** The largest class of Kotlin's library has under a tenth of this. */
  private static final int MOST_BYTES = 16 * 1024 * 1024;

  @Override
  public @Nullable ClassHolder get(String name) {
    Resource file = files.getResource(name.replace('.', '/') + ".class");
    if (file == null) {
      return null;
    }
    try (InputStream in = file.open()) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new IOException("it is larger than " + Text.size(MOST_BYTES));
      }
      return new Parser(references).parseClass(prepare(new ClassReader(bytes)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ClassNode prepare(ClassReader reader) {
    // Kotlin's library has classes of a thousand methods, so whatever is left out saves much time.
    boolean isKotlins = reader.getClassName().startsWith("kotlin/");
    ClassNode type = new ClassNode();
    reader.accept(type, ClassReader.SKIP_FRAMES | (isKotlins ? ClassReader.SKIP_DEBUG : 0));
    if (isKotlins) {
      type.methods.removeIf(ClassFiles::isAlwaysInlined);
    }
    type.methods.forEach(ClassFiles::dropBodyForTheJvm);
    dropWhatIsNeverRead(type);
    OldClassLiterals.modernise(type);
    type.methods.forEach(LocalNames::restate);
    EarlyAssignments.addTo(type);
    InlinedLines.moveToCalls(type);
    return type;
  }

  /** A method with {@link InGame} becomes a native one with that Luau. */
  private static void dropBodyForTheJvm(MethodNode method) {
    if (method.invisibleAnnotations == null) {
      return;
    }
    for (AnnotationNode annotation : method.invisibleAnnotations) {
      if (annotation.desc.equals(InGame.class.descriptorString())) {
        annotation.desc = Luau.class.descriptorString();
        method.access |= Opcodes.ACC_NATIVE;
        method.instructions.clear();
        method.tryCatchBlocks.clear();
        method.localVariables = null;
      }
    }
  }

  private static boolean isAlwaysInlined(MethodNode method) {
    return method.invisibleAnnotations != null
        && method.invisibleAnnotations.stream()
            .anyMatch(it -> it.desc.equals("Lkotlin/internal/InlineOnly;"));
  }

  private static void dropWhatIsNeverRead(ClassNode type) {
    type.signature = null;
    type.fields.forEach(field -> field.signature = null);
    for (MethodNode method : type.methods) {
      method.signature = null;
      method.visibleLocalVariableAnnotations = null;
      method.invisibleLocalVariableAnnotations = null;
    }
  }
}
