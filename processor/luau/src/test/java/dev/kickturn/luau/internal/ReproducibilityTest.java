package dev.kickturn.luau.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReproducibilityTest {
  private static final String SOURCE =
      """
      public class Main {
        record Item(int size, String name) {}
        public static void main(String[] args) {
          Runnable print = () -> System.out.printf("%,.2f %s%n", 1234.5, new Item(12, "TITLE"));
          if ("INDEX 7".matches("(?i)\\\\p{IsAlphabetic}+ \\\\d")) print.run();
        }
      }""";

  @TempDir Path folder;

  @Test
  void theTextIsTheSameInAnotherLocaleZoneFolderFileOrderAndLineEnding() throws Exception {
    String here = JavaProgram.compile(folder, "Main", SOURCE).export().source();
    Path jar = packInReverse(folder.resolve("classes"), folder.resolve("my 100% #1 plugin!.jar"));

    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try (WindowsCheckout compiler = new WindowsCheckout()) {
      // Turkish cases, a decimal comma and Arabic digits.
      Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
      TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Kiritimati"));

      assertThat(compiler.export(jar)).isEqualTo(here);
      assertThat(compiler.converted).contains("strings.luau");
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
  }

  private static Path packInReverse(Path classes, Path jar) throws IOException {
    try (Stream<Path> files = Files.list(classes);
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        out.putNextEntry(new ZipEntry(file.getFileName().toString()));
        Files.copy(file, out);
      }
    }
    return jar;
  }

  /** A second compiler, whose constants are computed anew and whose runtime has CRLF. */
  private static final class WindowsCheckout extends URLClassLoader {
    final List<String> converted = new ArrayList<>();

    WindowsCheckout() throws IOException {
      super(classPath(), getPlatformClassLoader());
    }

    Object export(Path jar) throws ReflectiveOperationException {
      Object exported =
          loadClass(LuauExport.class.getName())
              .getMethod("compile", List.class, String.class)
              .invoke(null, List.of(jar), JavaProgram.ENTRY);
      return exported.getClass().getMethod("source").invoke(exported);
    }

    @Override
    public InputStream getResourceAsStream(String name) {
      if (!name.endsWith(".luau")) {
        return super.getResourceAsStream(name);
      }
      converted.add(name.substring(name.lastIndexOf('/') + 1));
      try (InputStream in = super.getResourceAsStream(name)) {
        String text = new String(in.readAllBytes(), UTF_8).replaceAll("\r?\n", "\r\n");
        return new ByteArrayInputStream(text.getBytes(UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private static URL[] classPath() throws IOException {
      List<URL> urls = new ArrayList<>();
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        urls.add(Path.of(entry).toUri().toURL());
      }
      return urls.toArray(URL[]::new);
    }
  }
}
