package dev.kickturn.luau.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.vm.internal.LuauScripts;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Constants and names stay text, however much they look like Luau or the compiler's own tokens. */
class UsersTextTest {
  private static final LuauScripts LUAU = new LuauScripts();

  private static final List<String> TEXTS =
      List.of(
          "@S1",
          "@M0 @L0",
          "$0",
          "$1..$9",
          "%s %1$s %",
          "-- x",
          "--[[ ]] ]=]",
          "\") error(\"out\") --",
          "\\",
          "\\\"",
          "\\u{41}\\z \\065",
          "'`{x}`",
          "(",
          "a\nb\r\n\t",
          "\0" + "1",
          "\1\2",
          "\u007f\u0080\u2028\uffff",
          "\ud800",
          "\udc00\ud800",
          "\ud83d\udef9");

  private static final String SHOW =
      """
      static void show(Object value) {
        String text = value.toString();
        String units = "units";
        for (int i = 0; i < text.length(); i++) units += " " + (int) text.charAt(i);
        System.out.println(units);
      }
      """;

  @TempDir Path folder;

  @AfterAll
  static void stopLuau() {
    LUAU.close();
  }

  @Test
  void stringConstantsKeepEveryUnit() {
    String uses =
        TEXTS.stream()
            .map(UsersTextTest::literal)
            .map(
                text ->
                    """
                    show(TEXT); show(TEXT + arguments.length + TEXT); show(TEXT.length());
                    show(new String[] {TEXT}[arguments.length]); show((Object) TEXT instanceof Comparable);
                    show(new Object() { static String field = TEXT; }.field);
                    switch (TEXT + "x".substring(1)) { case TEXT -> show("found"); }
                    """
                        .replace("TEXT", text))
            .collect(Collectors.joining());

    assertSame(compile(uses, ""), TEXTS.size() * 7);
  }

  @Test
  void namesOfClassesMembersAndFilesKeepEveryUnit() throws IOException {
    JavaProgram program =
        compile(
            """
            show(new Odd().getClass().getName());
            show(Odd.class);
            show(Odd.method().getStackTrace()[0].getFileName());
            show(Odd.field + new end(1, 2).toString() + nil.$0 + nil.valueOf("\\u00e9"));
            """,
            """
            class Odd { static int field = 3; static Error method() { return new Error(); } }
            record end(int $1, int then) {}
            enum nil { $0, \\u00e9 }
            """);
    // Other JVM languages allow such names. The class's is also one that every system's files do.
    String className = "@S1 $0 -- ]] %s '";
    Path classes = folder.resolve("classes");
    for (String file : List.of("Main.class", "Odd.class")) {
      rename(classes.resolve(file), "Odd", className);
      rename(classes.resolve(file), "field", "\" @M0 --");
      rename(classes.resolve(file), "method", "\n$0 end");
      rename(classes.resolve(file), "Main.java", String.join("", TEXTS));
    }
    Files.move(classes.resolve("Odd.class"), classes.resolve(className + ".class"));

    assertSame(program, 4);
  }

  private JavaProgram compile(String statements, String otherClasses) {
    return JavaProgram.compile(
        folder,
        "Main",
        "public class Main {%s public static void main(String[] arguments) {%s} } %s"
            .formatted(SHOW, statements, otherClasses));
  }

  private static void assertSame(JavaProgram program, int lines) {
    List<String> expected = program.runOnJvm();
    String source = program.export().source();

    assertThat(expected).hasSize(lines);
    assertThat(source).matches("[ -~\t\n]*");
    assertThat(LUAU.run(source)).isEqualTo(expected);
  }

  private static String literal(String text) {
    return text.chars()
        .mapToObj(
            unit ->
                unit < 256
                    ? "\\" + Integer.toOctalString(unit + 512).substring(1)
                    : "\\u" + Integer.toHexString(unit + 65536).substring(1))
        .collect(Collectors.joining("", "\"", "\""));
  }

  /** Changes an entry of a class file's constant pool. */
  private static void rename(Path file, String from, String to) throws IOException {
    String bytes = Files.readString(file, ISO_8859_1);
    assertThat(bytes).contains(constant(from));
    Files.writeString(file, bytes.replace(constant(from), constant(to)), ISO_8859_1);
  }

  private static String constant(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new DataOutputStream(bytes).writeUTF(text);
    return bytes.toString(ISO_8859_1);
  }
}
