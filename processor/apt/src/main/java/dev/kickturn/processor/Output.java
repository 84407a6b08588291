package dev.kickturn.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.ClassName;
import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.ManifestWriter;
import dev.kickturn.processor.internal.clips.Twin;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.source.JavaSource;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** Writes files through the compiler, and turns a failure into a diagnostic. */
final class Output {
  private final ProcessingEnvironment environment;
  private final Set<ClassName> written = new HashSet<>();
  private boolean failed;

  Output(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  boolean wrote(ClassName type) {
    return written.contains(type);
  }

  boolean failed() {
    return failed;
  }

  void write(JavaSource source) {
    String name = source.type().canonicalName();
    try (Writer out = environment.getFiler().createSourceFile(name).openWriter()) {
      out.write(source.text());
      written.add(source.type());
    } catch (FilerException e) {
      fail(Message.NAME_TAKEN, name);
    } catch (IOException e) {
      fail(Message.CANNOT_WRITE, name, FileErrors.describe(e));
    }
  }

  /** The manifest comes last, since it tells a build tool that there is a whole plugin. */
  void writePlugin(Manifest manifest, Map<String, Path> copies, Map<Twin, byte[]> twins) {
    String path = Manifest.FILE_NAME;
    try {
      FileObject file = resource(path);
      for (Map.Entry<String, Path> copy : copies.entrySet()) {
        path = copy.getKey();
        put(path, Files.readAllBytes(copy.getValue()), file.toUri());
      }
      for (Map.Entry<Twin, byte[]> twin : twins.entrySet()) {
        path = twin.getKey().path();
        put(path, twin.getValue(), file.toUri());
      }
      path = Manifest.FILE_NAME;
      try (OutputStream out = file.openOutputStream()) {
        out.write(ManifestWriter.write(manifest).getBytes(UTF_8));
      }
    } catch (IOException e) {
      fail(Message.CANNOT_WRITE, path, FileErrors.describe(e));
    }
  }

  /** javac's filer refuses a name with a space, so it is used only for output that is in memory. */
  private void put(String path, byte[] content, URI manifest) throws IOException {
    if ("file".equals(manifest.getScheme())) {
      Path target = Path.of(manifest).resolveSibling(path);
      Files.createDirectories(target.getParent());
      Files.deleteIfExists(target);
      Files.write(target, content);
    } else {
      try (OutputStream out = resource(path).openOutputStream()) {
        out.write(content);
      } catch (IllegalArgumentException e) {
        throw new IOException("the compiler refuses this name", e);
      }
    }
  }

  private FileObject resource(String path) throws IOException {
    return environment.getFiler().createResource(StandardLocation.CLASS_OUTPUT, "", path);
  }

  private void fail(Message message, Object... arguments) {
    failed = true;
    Report report = new Report();
    report.add(message, Origin.NONE, arguments);
    report.print(environment);
  }
}
