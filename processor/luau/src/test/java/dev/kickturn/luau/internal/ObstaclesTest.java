package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import dev.kickturn.luau.internal.ir.ExportException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the game cannot run fails the export. */
class ObstaclesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          new Thread(() -> {}).start()                             | java.lang.Thread    | Timers
          Thread.sleep(5)                                          | java.lang.Thread    | Timers
          args.wait()                                              | Object.wait()       | Timers
          java.util.concurrent.Executors.newCachedThreadPool()     | Executors           | Timers
          new java.io.File("a").exists()                           | java.io.File        | Storage
          java.nio.file.Files.readString(java.nio.file.Path.of(""))| java.nio.file       | Storage
          new java.net.Socket().close()                            | java.net.Socket     | no sockets
          Main.class.getDeclaredMethod("main").invoke(null)        | getDeclaredMethod   | directly
          Class.forName("Main")                                    | Class.forName       | directly
          java.time.Instant.now()                                  | java.time.Instant   | Timers.now()
          System.exit(0)                                           | System.exit(int)    | process
          java.util.HexFormat.of()                                 | java.util.HexFormat | class library
          String.format("%%a %5.2a", 1.5)                          | %5.2a               | hexadecimal
          System.out.printf("%d %<tY", 1L)                         | %<tY                | dates
          new java.text.DecimalFormat().parse("1")                 | DecimalFormat.parse | parseDouble
          java.text.MessageFormat.format("{0,date}", 1L)           | {0,date}            | String.format
          jni()                                                    | Main.jni()          | native
          """)
  void theAuthorsLineIsNamedWithWhatToUseInstead(String statement, String what, String advice) {
    String source =
        """
        public class Main {
          public static void main(String[] args) throws Exception {
            %s;
          }
          static native void jni();
        }"""
            .formatted(statement);

    assertThatThrownBy(JavaProgram.compile(folder, "Main", source)::export)
        .isInstanceOf(ExportException.class)
        .hasMessageStartingWith("Main.java:3: [NotInTheGame] ")
        .hasMessageContaining(what)
        .hasMessageContaining(advice);
  }

  @Test
  void whatALibraryCannotDoIsHeadedByTheAuthorsLineThatAsksForIt() {
    String source =
        """
        public class Main {
          public static void main(String[] args) {
            new com.google.gson.Gson().toJson(new Main());
          }
        }""";

    assertThatThrownBy(
            JavaProgram.compile(folder, "Main", source, JavaProgram.homeOf(Gson.class))::export)
        .hasMessageStartingWith("Main.java:3: [NotInTheGame] ")
        .hasMessageContaining("from com.google.gson.");
  }

  @Test
  void whatJava21AddedAndTheGameLacksIsRefusedAtItsLine() {
    List<String> uses =
        List.of(
            "Character.isEmoji(1)",
            "Long.compress(1, 2)",
            "\"a b\".splitWithDelimiters(\" \", 0)",
            "new StringBuffer().repeat(\"a\", 2)",
            "java.util.regex.Pattern.compile(\"a\").matcher(\"a\").toMatchResult().namedGroups()",
            "java.math.BigDecimal.TWO.toString()",
            "Locale.of(\"de\")",
            "Collections.unmodifiableSequencedSet(new TreeSet<>())",
            "((SortedMap<?, ?>) new Sorted()).reversed()",
            "Thread.ofVirtual()");
    String source =
        """
        import java.util.*; public class Main { public static void main(String[] args) { // Line 1.
        if (args == null) %s;
        }}
        class Sorted extends HashMap<String, String> implements SortedMap<String, String> {
          public Comparator<String> comparator() { return null; }
          public String firstKey() { return ""; }
          public String lastKey() { return ""; }
          public Sorted subMap(String from, String to) { return this; }
          public Sorted headMap(String to) { return this; }
          public Sorted tailMap(String from) { return this; }
        }"""
            .formatted(String.join(";\nif (args == null) ", uses));

    assertThatThrownBy(NewerJdk.compile(folder, "Main", source)::export)
        .hasMessageContainingAll(
            IntStream.range(0, uses.size())
                .mapToObj(i -> "Main.java:" + (i + 2) + ": [NotInTheGame] ")
                .toArray(String[]::new));
  }

  @Test
  void everyObstacleIsReportedWithTheCallsThatLeadToIt() {
    String source =
        """
        public class Main {
          public static void main(String[] args) {
            first();
            System.exit(1);
          }
          static void first() {
            Thread.yield();
          }
          static void neverCalled() {
            new java.io.File("").delete();
          }
        }""";

    assertThatThrownBy(JavaProgram.compile(folder, "Main", source)::export)
        .hasMessageContaining("Main.java:4: [NotInTheGame] java.lang.System.exit(int) cannot run")
        .hasMessageContaining("Main.java:7: [NotInTheGame] java.lang.Thread")
        .hasMessageContaining("\n    from Main.first(Main.java:7)\n    from Main.main(Main.java:3)")
        .hasMessageNotContaining("java.io.File");
  }

  @Test
  void aLibraryThatIsNotOnTheClassPathIsNamed() throws IOException {
    JavaProgram program =
        JavaProgram.compile(
            folder,
            "Main",
            """
            public class Main {
              public static void main(String[] args) {
                Library.help();
              }
            }
            class Library { static void help() {} }""");
    Files.delete(folder.resolve("classes/Library.class"));

    assertThatThrownBy(program::export)
        .hasMessageStartingWith("Main.java:3: [NotInTheGame] Library")
        .hasMessageContaining("dependencies");
  }

  @Test
  void aDamagedOrHugeClassOrJarIsNamed() throws IOException {
    String source = "public class Main { public static void main(String[] args) {} }";
    Path jar = folder.resolve("library.jar");
    JavaProgram program = JavaProgram.compile(folder, "Main", source, jar);

    Files.writeString(folder.resolve("classes/Main.class"), "half");
    assertThatThrownBy(program::export)
        .isInstanceOf(ExportException.class)
        .hasMessageContainingAll("The class Main", "cannot be read");

    Files.write(folder.resolve("classes/Main.class"), new byte[16 * 1024 * 1024 + 1]);
    assertThatThrownBy(program::export)
        .isInstanceOf(ExportException.class)
        .hasMessageContaining("larger than 16");

    Files.writeString(jar, "half");
    assertThatThrownBy(program::export)
        .isInstanceOf(ExportException.class)
        .hasMessageStartingWith(jar + " cannot be read");
  }

  @Test
  void outputOverOneMebibyteSaysWhatIsLarge() {
    String lines =
        IntStream.range(0, 18)
            .mapToObj(i -> "System.out.println(\"" + i + "x".repeat(60_000) + "\");")
            .collect(Collectors.joining());
    String source =
        "public class Main { public static void main(String[] a) { Lyrics.sing(); } }"
            + ("class Lyrics { static void sing() {" + lines + "} }");

    assertThatThrownBy(JavaProgram.compile(folder, "Main", source)::export)
        .hasMessageStartingWith("[TooLarge]")
        .satisfies(
            e -> assertThat(e.getMessage().lines()).element(1).isEqualTo("    1.03 MiB  Lyrics"));
  }
}
