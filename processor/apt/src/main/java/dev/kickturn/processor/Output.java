package dev.kickturn.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.ClassName;
import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.ManifestWriter;
import dev.kickturn.processor.internal.clips.ClipFile;
import dev.kickturn.processor.internal.clips.ClipFolder;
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
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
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
  void writePlugin(Manifest manifest, ClipFolder clips) {
    String path = Manifest.FILE_NAME;
    try {
      FileObject file = resource(path);
      for (ClipFile clip : clips.clips()) {
        path = clip.path();
        copy(clip, file.toUri());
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
  private void copy(ClipFile clip, URI manifest) throws IOException {
    if ("file".equals(manifest.getScheme())) {
      Path target = Path.of(manifest).resolveSibling(clip.path());
      Files.createDirectories(target.getParent());
      Files.copy(clip.file(), target, StandardCopyOption.REPLACE_EXISTING);
    } else {
      try (OutputStream out = resource(clip.path()).openOutputStream()) {
        Files.copy(clip.file(), out);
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
