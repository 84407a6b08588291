package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.ManifestReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** What compiling a {@link Project} gave. */
record Result(Compilation compilation) {
  /**
   * One error or warning.
   *
   * @param line 0 if it has no place
   * @param at the rest of the line from the caret on
   */
  record Said(Diagnostic.Kind kind, String text, long line, String at) {
    String tag() {
      return text.startsWith("[") ? text.substring(1, text.indexOf(']')) : text;
    }

    Said says(String... parts) {
      assertThat(text).contains(parts);
      return this;
    }

    Said pointsAt(int line, String start) {
      assertThat(this.line + ": " + at).startsWith(line + ": " + start);
      return this;
    }
  }

  List<Said> said() {
    return compilation.diagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.NOTE)
        .map(Result::toSaid)
        .toList();
  }

  List<String> tags() {
    return said().stream().map(Said::tag).toList();
  }

  Result clean() {
    assertThat(said()).isEmpty();
    return this;
  }

  Said onlyError(String tag) {
    return only(Diagnostic.Kind.ERROR, tag);
  }

  Said onlyWarning(String tag) {
    return only(Diagnostic.Kind.WARNING, tag);
  }

  Manifest manifest() {
    return ManifestReader.read("plugin.yaml", output("plugin.yaml").orElseThrow());
  }

  String source(String qualifiedName) {
    return text(compilation.generatedSourceFile(qualifiedName).orElseThrow());
  }

  Optional<byte[]> output(String path) {
    return compilation.generatedFile(StandardLocation.CLASS_OUTPUT, path).map(Result::bytes);
  }

  ClassLoader classes() {
    return new ClassLoader(Result.class.getClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code =
            output(name.replace('.', '/') + ".class")
                .orElseThrow(() -> new ClassNotFoundException(name));
        return defineClass(name, code, 0, code.length);
      }
    };
  }

  RecordedGame start() {
    return RecordedGame.start(clean().classes());
  }

  private Said only(Diagnostic.Kind kind, String tag) {
    assertThat(said()).hasSize(1);
    Said only = said().get(0);
    assertThat(only.kind() + " " + only.text()).startsWith(kind + " [" + tag + "] ");
    return only;
  }

  private static Said toSaid(Diagnostic<? extends JavaFileObject> diagnostic) {
    String text = diagnostic.getMessage(Locale.ROOT);
    if (diagnostic.getPosition() == Diagnostic.NOPOS) {
      return new Said(diagnostic.getKind(), text, 0, "");
    }
    String rest = text(diagnostic.getSource()).substring((int) diagnostic.getPosition());
    String at = rest.lines().findFirst().orElse("");
    return new Said(diagnostic.getKind(), text, diagnostic.getLineNumber(), at);
  }

  private static String text(JavaFileObject file) {
    try {
      return file.getCharContent(false).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] bytes(JavaFileObject file) {
    try (InputStream in = file.openInputStream()) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
