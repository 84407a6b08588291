package dev.kickturn.luau.internal.analysis;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Date;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/** Serves class files with the changes that must be made before TeaVM parses them. */
record PreparedClasses(ResourceProvider files) implements ResourceProvider {
  @Override
  public @Nullable Resource getResource(String path) {
    Resource file = files.getResource(path);
    return file != null && path.endsWith(".class") ? new ClassFile(file) : file;
  }

  @Override
  public Iterator<Resource> getResources(String path) {
    return files.getResources(path);
  }

  @Override
  public void close() {
    files.close();
  }

  private record ClassFile(Resource original) implements Resource {
    @Override
    public InputStream open() {
      try (InputStream in = original.open()) {
        return new ByteArrayInputStream(rewrite(in.readAllBytes()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public Date getModificationDate() {
      return original.getModificationDate();
    }
  }

  private static byte[] rewrite(byte[] bytes) {
    ClassReader reader = new ClassReader(bytes);
    // Kotlin's library has classes of a thousand methods, which take TeaVM most of an export's
    // time.
    boolean isTrimmed = reader.getClassName().startsWith("kotlin/");
    ClassNode type = new ClassNode();
    reader.accept(type, ClassReader.SKIP_FRAMES | (isTrimmed ? ClassReader.SKIP_DEBUG : 0));
    if (isTrimmed) {
      type.methods.removeIf(PreparedClasses::isAlwaysInlined);
    }
    boolean assigned = EarlyAssignments.addTo(type);
    boolean renumbered = InlinedLines.moveToCalls(type);
    if (!isTrimmed && !assigned && !renumbered) {
      return bytes;
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  private static boolean isAlwaysInlined(MethodNode method) {
    return method.invisibleAnnotations != null
        && method.invisibleAnnotations.stream()
            .anyMatch(it -> it.desc.equals("Lkotlin/internal/InlineOnly;"));
  }
}
