package dev.kickturn.luau.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.internal.link.Entry;
import dev.kickturn.luau.internal.optimise.Pass;
import dev.kickturn.vm.internal.LuauScripts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** A program of one source file with a {@code main} method, compiled to run on either engine. */
final class JavaProgram {
  static final String ENTRY = "ProgramEntry";

  private static final String ENTRY_SOURCE =
      """
      public class ProgramEntry implements dev.kickturn.internal.link.Entry {
        public static dev.kickturn.internal.link.Link game;

        public void start(dev.kickturn.internal.link.Link game) {
          ProgramEntry.game = game;
          try {
            %s.main(new String[0]);
          } catch (Throwable thrown) {
            throw dev.kickturn.internal.Handlers.rethrow(thrown);
          }
        }
      }
      """;

  private static final List<Path> ON_EVERY_CLASS_PATH =
      List.of(homeOf(Entry.class), homeOf(JavaProgram.class));
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  /** Shared, since opening the JDK's modules and the jars takes longer than a small compile. */
  private static final StandardJavaFileManager FILES =
      JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8);

  /** Its own classes, and then its libraries. */
  private final List<Path> classPath;

  /** Fails with the compiler's messages. */
  interface Javac {
    void compile(Path output, List<Path> classPath, Path... sources) throws IOException;
  }

  private JavaProgram(List<Path> classPath) {
    this.classPath = classPath;
  }

  /** Compiles the class {@code name} of the unnamed package into an empty folder. */
  static JavaProgram compile(Path folder, String name, String source, Path... libraries) {
    return compile(folder, name, source, List.of(), libraries);
  }

  /** With further sources, each of which declares one public type. */
  static JavaProgram compile(
      Path folder, String name, String source, List<String> others, Path... libraries) {
    return compile(JavaProgram::javac, folder, name, source, others, libraries);
  }

  static JavaProgram compile(
      Javac javac,
      Path folder,
      String name,
      String source,
      List<String> others,
      Path... libraries) {
    try {
      Path classes = Files.createDirectories(folder.resolve("classes"));
      List<Path> files = new ArrayList<>();
      for (String other : others) {
        String type =
            other.replaceFirst("(?s).*?public (?:abstract )?(?:class|interface) (\\w+).*", "$1");
        files.add(Files.writeString(folder.resolve(type + ".java"), other));
      }
      Path main = Files.writeString(folder.resolve(name + ".java"), source);
      Path entry = Files.writeString(folder.resolve(ENTRY + ".java"), ENTRY_SOURCE.formatted(name));
      List<Path> classPath = Stream.concat(Stream.of(classes), Stream.of(libraries)).toList();
      javac.compile(
          classes,
          Stream.concat(classPath.stream(), ON_EVERY_CLASS_PATH.stream()).toList(),
          Stream.concat(Stream.of(main, entry), files.stream()).toArray(Path[]::new));
      return new JavaProgram(classPath);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void javac(Path output, List<Path> classPath, Path... sources) throws IOException {
    FILES.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
    FILES.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    StringWriter messages = new StringWriter();
    List<String> options = List.of("-g", "-proc:none", "-nowarn");
    if (!JAVAC
        .getTask(messages, FILES, null, options, null, FILES.getJavaFileObjects(sources))
        .call()) {
      throw new AssertionError(messages.toString());
    }
  }

  /** Its classes as a library, which unlike the author's own come in a jar. */
  Path asJar() {
    Path classes = classPath.get(0);
    Path jar = classes.resolveSibling("library.jar");
    String[] arguments = {"cfM", jar.toString(), "-C", classes.toString(), "."};
    assertThat(
            java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, arguments))
        .isZero();
    return jar;
  }

  /** The jar or folder that a class was loaded from. */
  static Path homeOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** What it prints on this JVM, in the root locale and with assertions off, as in the game. */
  List<String> runOnJvm() {
    PrintStream original = System.out;
    Locale locale = Locale.getDefault();
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (URLClassLoader loader = new URLClassLoader(urls(), new JdkAndApi())) {
      loader.clearAssertionStatus();
      System.setOut(new PrintStream(printed, true, UTF_8));
      Locale.setDefault(Locale.ROOT);
      loader.loadClass(ENTRY).asSubclass(Entry.class).getConstructor().newInstance().start(null);
    } catch (IOException | ReflectiveOperationException e) {
      throw new AssertionError(e);
    } finally {
      System.setOut(original);
      Locale.setDefault(locale);
    }
    return List.of(printed.toString(UTF_8).split(System.lineSeparator() + "|\n", 0));
  }

  Exported export() {
    return LuauExport.compile(classPath, ENTRY);
  }

  List<Exported> export(ExportOptions... ways) {
    return LuauExport.compileEach(classPath, ENTRY, List.of(ways));
  }

  /** Asserts that it prints this on Luau: readable and optimised, and minified and unoptimised. */
  void assertPrints(List<String> expected, LuauScripts luau) {
    List<Exported> exports =
        export(ExportOptions.DEFAULT, new ExportOptions(true, Pass.optional(), null));
    assertThat(String.join("\n", luau.run(exports.get(0).source())))
        .as("with optimisation")
        .isEqualTo(String.join("\n", expected));
    assertThat(String.join("\n", luau.run(exports.get(1).source())))
        .as("without optimisation")
        .isEqualTo(String.join("\n", expected));
  }

  private URL[] urls() throws IOException {
    URL[] urls = new URL[classPath.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = classPath.get(i).toUri().toURL();
    }
    return urls;
  }

  /** Hides the tests' own libraries, among them a kotlin-reflect that Kotlin would find. */
  private static final class JdkAndApi extends ClassLoader {
    JdkAndApi() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      return name.startsWith("dev.kickturn.") ? Class.forName(name) : super.findClass(name);
    }
  }
}
