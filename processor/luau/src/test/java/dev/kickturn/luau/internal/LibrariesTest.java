package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.vm.internal.LuauScripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.json.JSONObject;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The border between what a library may mention and what fails the export. */
class LibrariesTest {
  private static final LuauScripts LUAU = new LuauScripts();

  private static final String PROBE =
      "try { Class.forName(\"fast.Way\"); } catch (ClassNotFoundException e) { way = \"slow\"; }";

  @TempDir Path folder;

  @AfterAll
  static void stopLuau() {
    LUAU.close();
  }

  @Test
  void anInitialiserThatAsksWhatItsJvmHasGoesOnWithoutIt() throws IOException {
    String members =
        """
        static String way = "fast";
        static final java.lang.reflect.Field[] NONE = {};
        static { %s }
        static { way += method() + unsafe() + optional(); }
        private static String method() {
          try { return String.class.getMethod("length").getName(); }
          catch (ReflectiveOperationException e) { return " no method"; }
          finally { System.out.println("asked"); }
        }
        private static String unsafe() {
          try { return new Fast().toString(); } catch (LinkageError e) { return " no Unsafe"; }
        }
        private static String optional() {
          try { return sun.misc.Signal.class.getName(); } catch (Throwable e) { return " " + e; }
        }
        static class Fast {
          static final int BASE = base();
          static int base() { return sun.misc.Unsafe.ARRAY_INT_INDEX_SCALE; }
        }
        public static String ask() { return way + NONE.length; }"""
            .formatted(PROBE);

    using(members, "System.out.println(Library.ask())")
        .assertPrints(
            List.of(
                "asked",
                "slow no method no Unsafe java.lang.NoClassDefFoundError: sun/misc/Signal0"),
            LUAU);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "public static void ask() { " + PROBE + " }",
        "public static void ask() { look(); } static { look(); }"
            + (" private static void look() { " + PROBE + " }"),
        "static { try { Class.forName(\"a\"); } catch (Exception e) { throw new Error(e); } }",
        "static { try { way = \"\" + sun.misc.Unsafe.ARRAY_INT_INDEX_SCALE; } catch (Exception e) {} }",
        "static { try { new java.io.File(\"a\").length(); } catch (Throwable e) {} }",
      })
  void aCatchThatIsNoSuchQuestionChangesNothing(String members) throws IOException {
    assertRefused(using("public static String way;" + members, mainFor(members)));
  }

  @Test
  void theAuthorsOwnInitialiserIsRefusedWhateverItCatches() {
    String source =
        "public class Main { static String way; static { %s } public static void main(String[] a) {} }";

    assertRefused(JavaProgram.compile(folder, "Main", source.formatted(PROBE)));
  }

  @Test
  void aLibraryFindsNoTranslationUnlessItHasAnEnglishOne() throws IOException {
    String members =
        """
        public static String ask() {
          try { return java.util.ResourceBundle.getBundle("Texts").getString("greeting"); }
          catch (java.util.MissingResourceException e) { return "hello"; }
        }""";
    Path resources = Files.createDirectories(folder.resolve("library/classes"));

    Files.writeString(resources.resolve("Texts_fr.properties"), "greeting=salut");
    using(members, "System.out.println(Library.ask())").assertPrints(List.of("hello"), LUAU);

    Files.writeString(resources.resolve("Texts.properties"), "greeting=hi");
    assertRefused(using(members, "Library.ask()"));
  }

  @Test
  void aPatternThatTheGameLacksIsRefusedOnlyWhereItIsRead() throws IOException {
    String members =
        """
        private static final java.util.regex.Pattern GREEK = java.util.regex.Pattern.compile("\\\\p{InGreek}");
        public static boolean isGreek(String text) { return GREEK.matcher(text).find(); }
        public static String ask() { return "fine"; }""";

    using(members, "System.out.println(Library.ask())").assertPrints(List.of("fine"), LUAU);
    assertThatThrownBy(using(members, "Library.isGreek(\"\")")::export)
        .hasMessageStartingWith("Main.java:1: [NotInTheGame] java.util.regex: \\p{InGreek}");
  }

  @Test
  void aBranchThatNoObjectCanTakeIsLeftOut() throws IOException {
    String members =
        """
        static java.lang.reflect.Method found;
        public static String ask(Object value) {
          if (value instanceof Runnable) Thread.yield();
          if (found != null) found.setAccessible(true);
          if (value instanceof Number || value instanceof String) return "a " + value;
          return value.toString() + new java.io.File("").length();
        }""";
    String statements =
        "List<Runnable> tasks = List.of(() -> {}); tasks.get(0).run();"
            + " for (Object it : List.of(1, \"b\")) System.out.println(Library.ask(it))";

    using(members, statements).assertPrints(List.of("a 1", "a b"), LUAU);
    assertRefused(using(members, "Library.ask(true)"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new JSONArray(List.of(1, new Main()))",
        "new JSONArray(new Main[][] {{new Main()}})",
        "new JSONObject(Map.of(\"a\", Set.of(new Main())))",
        "Map<String, Object> late = new HashMap<>();"
            + " JSONObject json = new JSONObject().put(\"a\", (Object) late);"
            + " ((Map<String, Object>) json.get(\"a\")).put(\"b\", new Main()); json.toString()",
        "new JSONArray(java.util.stream.Stream.of(1).map(one -> new Main()).toList())",
      })
  void aBranchThatAnObjectCanTakeIsRefused(String statements) {
    assertRefused(main(statements, JavaProgram.homeOf(JSONObject.class)));
  }

  private static String mainFor(String members) {
    return members.contains("ask()") ? "Library.ask()" : "Library.way.length()";
  }

  private static void assertRefused(JavaProgram program) {
    assertThatThrownBy(program::export).hasMessageStartingWith("Main.java:1: [NotInTheGame] ");
  }

  private JavaProgram using(String members, String statements) throws IOException {
    String source =
        "public class Library { %s public static void main(String[] a) {} }".formatted(members);
    Path home = Files.createDirectories(folder.resolve("library"));
    return main(statements, JavaProgram.compile(home, "Library", source).asJar());
  }

  private JavaProgram main(String statements, Path library) {
    String source =
        "import java.util.*; import org.json.*;"
            + " public class Main { public static void main(String[] a) { %s; } }";
    return JavaProgram.compile(
        folder,
        "Main",
        source.formatted(statements),
        library,
        JavaProgram.homeOf(JSONObject.class));
  }
}
