package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.vm.internal.LuauScripts;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exported code against a {@code reskate} table that is written here from the published API. */
class GameCallsTest {
  private static final LuauScripts LUAU = new LuauScripts();

  @TempDir Path folder;

  @AfterAll
  static void stopLuau() {
    LUAU.close();
  }

  @Test
  void optionsNilsAndRefusalsTakeTheGamesForm() {
    List<String> lines =
        run(
            """
            Animation animation = new GameAnimation(new AnimationCalls_Binding(game));
            PlayOptions slow = PlayOptions.DEFAULT.withSpeed(0.1).withLoop(true);
            System.out.println(animation.play(Clip.named("a.fas"), slow));
            System.out.println(animation.restore("ollie", Pop.LOW));
            System.out.println(animation.trick() + " " + animation.recorded());
            """,
            """
            reskate.animation = {
              play = function(clip, options)
                local slowest = vector.create(0.1, 0, 0).x
                print(`{clip} {options.speed == slowest} {options.blend} {options.loop}`)
                return false, "not now"
              end,
              replace = function(trick, clip, options) print(`{trick} {clip} {options.pop}`) return true end,
              trick = function() end,
              recorded = function() return "rec:1" end,
            }
            start()
            """);

    assertThat(lines)
        .containsExactly(
            "a.fas true 0.15 true",
            "refused: not now",
            "ollie nil low",
            "ok",
            "Optional.empty Optional[rec:1]");
  }

  @Test
  void textCrossesAsUtf8InBothDirections() {
    List<String> lines =
        run(
            """
            new InputCalls_Binding(game).onAction(name -> System.out.println(name.length() + name + "\\uD83D"));
            """,
            """
            start()
            handlers.action("é🛹")
            handlers.action("a\\255")
            """);

    assertThat(lines).containsExactly("3é🛹?", "2a\uFFFD?");
  }

  @Test
  void anErrorOfTheGamesIsAnIllegalArgumentException() {
    List<String> lines =
        run(
            """
            try {
              new AnimationCalls_Binding(game).record(99);
            } catch (IllegalArgumentException e) {
              System.out.println(e.getMessage());
            }
            """,
            """
            reskate.animation = { record = function() error("too long", 0) end }
            start()
            """);

    assertThat(lines).containsExactly("too long");
  }

  @Test
  void anUncaughtExceptionReachesTheGameAsTextWithTheAuthorsLine() {
    List<String> lines =
        run(
            """
            Handlers.onLoad(game, () -> { throw new IllegalStateException("böse 🛹"); });
            Handlers.onTick(game, millis -> PlayOptions.DEFAULT
                .withBlend(1)
                .withSpeed(millis));
            new InputCalls_Binding(game).onAction(name -> System.out.println(new AnimationCalls_Binding(game).trick().substring(0, 1)));
            """,
            """
            reskate.animation = { trick = function() end }
            start()
            print(select(2, pcall(handlers.load)))
            print(select(2, pcall(handlers.tick, 16)))
            print(select(2, pcall(handlers.action, "go")))
            """);

    assertThat(lines)
        .map(line -> line.replaceFirst(" in Main\\.lambda\\$main\\$\\d$", ""))
        .containsExactly(
            "java.lang.IllegalStateException: böse 🛹 (Main.java:2)",
            "java.lang.IllegalArgumentException: speed must be from 0.1 to 4.0, not 16.0 (Main.java:5)",
            "java.lang.NullPointerException: trick() is null (Main.java:6)");
  }

  /** The statements start on line 2. */
  private JavaProgram compile(String statements) {
    return JavaProgram.compile(
        folder,
        "Main",
        "import dev.kickturn.*; import dev.kickturn.internal.*;"
            + " import dev.kickturn.internal.calls.*; public class Main {"
            + " public static void main(String[] a) { var game = ProgramEntry.game;\n"
            + statements
            + "}}");
  }

  /** The export starts on the first line, since it finds Java's lines by Luau's. */
  private List<String> run(String statements, String game) {
    return LUAU.run(
        """
        local handlers = {} \
        local reskate = { log = reskate.log, on = function(name, handler) handlers[name] = handler end } \
        local function start() %s
        end
        %s"""
            .formatted(compile(statements).export().source(), game));
  }
}
