package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Kotlin compiles slowly, so this starts first, and its tests build one project in turn. */
@Order(1)
@Execution(ExecutionMode.SAME_THREAD)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class KotlinIT {
  private static final String PAGE = "docs/kotlin.md";
  private static final String SHAPES = "src/main/kotlin/Shapes.kt";
  private static final String JAVA = "src/main/java/com/example/Between.java";

  private static Project project;

  @BeforeAll
  static void generate(@TempDir Path folder) throws Exception {
    project = Project.generated(folder, "-Dlanguage=kotlin");
  }

  @Test
  @Order(1)
  void everyShapeOfHandlerRunsInJavasOrderOnBothEnginesAndFromTheJarAlone() throws Exception {
    assertThat(project.path("src/main").toFile().list()).containsOnly("kotlin", "clips");
    project.write("src/main/kotlin/Streak.kt", Checkout.example(PAGE, "class Streak"));
    project.write(
        SHAPES,
        """
        package com.example
        import dev.kickturn.*
        @Suppress("UnknownTrick")
        @ReplacesTrick(trick = "darkslide", clip = Clips.Path.SPIN)
        @ReplacesTrick(trick = Tricks.OLLIE, pop = Pop.HIGH, clip = Clips.Path.SPIN)
        class Alpha @JvmOverloads constructor(val log: Log, val lives: Int = 3) {
          @OnLoad internal fun third() = log.info("lives $lives")
          @OnLoad @JvmOverloads fun second(counter: Counter, by: Int = 5) { counter.count += by }
          @OnLoad fun first(counter: Counter) = log.info("count ${counter.count}")
          @OnTick fun tickC(ticks: Ticks) = ticks.add("c")
          @OnTick fun tickA(ticks: Ticks) = ticks.add("a")
          @OnTick fun tickB(ticks: Ticks) = ticks.add("b")
          companion object { @JvmStatic @OnLoad fun shared(counter: Counter) { counter.count++ } }
        }
        class Ticks(val log: Log) {
          var order = ""
          fun add(name: String) { if (order.length < 3) log.info("ticked " + name.also { order += it }) }
        }
        object Counter { var count = 0 }
        @OnLoad fun topLevel(log: Log, between: Between) = log.info("top ${between.seen}")
        """);
    project.write(
        JAVA,
        """
        package com.example;
        public class Between {
          public int seen;
          @dev.kickturn.OnLoad void look(Counter counter) { seen = counter.getCount(); }
        }""");
    project.write(
        "src/test/kotlin/NullnessTest.kt",
        """
        import kotlin.reflect.typeOf
        class NullnessTest {
          private inline fun <reified T> typeSeen(value: T) = typeOf<T>()
          @org.junit.jupiter.api.Test fun onlyTheJdkHasPlatformTypes() {
            check(typeSeen(dev.kickturn.Outcome.done().why()) == typeOf<String>())
            check(typeSeen(System.lineSeparator()) != typeOf<String>())
          }
        }""");

    project.write(
        "src/main/kotlin/Music.kt",
        "package com.example\n" + Checkout.example("docs/declarations.md", "interface Music"));
    project.write(
        "src/test/kotlin/MusicTest.kt",
        """
        package com.example
        @dev.kickturn.testing.PluginTest
        class MusicTest {
          @org.junit.jupiter.api.Test fun hears(game: dev.kickturn.testing.Playtest) {
            game.stubs().answer("music.current", Music.Song("One", null, false))
            game.stubs().send("track_changed", Music.Song("Two", "Band", true))
            game.waitSeconds(0.1)
            game.assertLogged("Two after One")
          }
        }""");

    addSpots();

    project.maven("compile").succeeds(); // So kapt meets its own output in the next build.

    assertThat(project.maven("verify", "-Dkickturn.compare").succeeds())
        .contains("Tests run: 5, Failures: 0")
        .doesNotContain("[WARNING]");

    assertThat(
            project
                .kickturn("run", Project.JAR, "--scenario", "src/test/scenarios/line.yaml")
                .succeeds())
        .containsSubsequence(
            "count 0",
            "lives 3",
            "top 6",
            "ticked a",
            "ticked b",
            "ticked c",
            "Heelflip, 2 in a row");
    assertThat(project.manifestOf(Project.JAR).replacements()).hasSize(3);
  }

  /** Uses the extensions for storage, sounds, panels and screens, with a data class as JSON. */
  private static void addSpots() throws IOException {
    Files.createDirectories(project.path("src/main/assets"));
    Files.copy(
        Checkout.ROOT.resolve("sample-plugins/instant-replay/src/main/assets/rewind.wav"),
        project.path("src/main/assets/saved.wav"));
    project.write(
        "src/main/kotlin/Spots.kt",
        """
        package com.example
        import dev.kickturn.*
        import dev.kickturn.audio.Audio
        import dev.kickturn.kotlin.*
        data class Spot(val name: String, val airTime: Int, val note: String?)
        class Spots(storage: Storage, json: Json<List<Spot>>, val audio: Audio, val log: Log) {
          private var all by storage.stored("spots", json, emptyList())
          @OnLoad fun pages(menu: Menu, screens: Screens) {
            menu.addPanel("Spots") { if (button("show", "Show")) screens.open("All spots") }
            screens("All spots") { if (button("list", "List")) log.info("has $all") }
          }
          @OnKey("F9") fun save() {
            all = all + Spot("Pier", all.size, null)
            audio.play(Assets.SAVED, pitch = 1.5).ifRefused(log::warn)
          }
        }""");
    project.write(
        "src/test/kotlin/SpotsTest.kt",
        """
        package com.example
        import dev.kickturn.host.drivers.AudioDriver
        @dev.kickturn.testing.PluginTest
        class SpotsTest {
          @org.junit.jupiter.api.Test fun outlastAReload(game: dev.kickturn.testing.Playtest) {
            game.press("F9")
            check(game.driver(AudioDriver::class.java).played().single().pitch() == 1.5)
            game.reload()
            game.press("F9")
            game.click("show")
            game.click("list")
            game.assertLogged("has [Spot(name=Pier, airTime=0, note=null), Spot(name=Pier, airTime=1, note=null)]")
            check("air_time" in game.storage().toString())
          }
        }""");
  }

  @Test
  @Order(2)
  void aRebuildKeepsNoOldClassAndRefusesTheHandlersThatKaptHides() throws Exception {
    Files.delete(project.path(JAVA));
    project.write(
        SHAPES,
        """
        package com.example
        import dev.kickturn.*
        class Between {
          @OnLoad fun `big air`() {}
          @OnKey("F6") fun switch() {}
          @OnLoad fun time() = kotlin.time.Duration.ZERO
          val listener = object { @OnTick fun tick() {} }
        }""");

    assertThat(project.maven("package").fails())
        .contains(
            Checkout.example(PAGE, "[UnseenAnnotation]").strip(),
            "@OnKey on Between.switch would",
            "@OnLoad on Between.time would",
            "object expression");
    assertThat(project.path("target/classes/com/example").toFile().list())
        .contains("Between.class")
        .noneMatch(name -> name.startsWith("Alpha"));
  }

  @Test
  @Order(4)
  void aCommaInThePathIsNamedAsTheCause(@TempDir Path folder) throws Exception {
    Project elsewhere = new Project(folder.resolve("tricks, old"));
    elsewhere.write(SHAPES, "");

    assertThat(elsewhere.maven("compile").fails()).contains("a comma in its path", "tricks, old");
  }

  @Test
  @Order(3)
  void errorsPointIntoTheKotlinFile() throws Exception {
    project.write(
        SHAPES,
        """
        package com.example
        import dev.kickturn.*
        @ReplacesTrick(trick = Tricks.OLLIE, clip = Clips.Path.SPIN)
        @ReplacesTrick(trick = Tricks.HEELFLIP, clip = "clips/spun.fas")
        class Wrong {
          @OnLoad internal suspend fun later(log: Log) {}
        }
        @OnLoad private fun hidden() {}
        """);

    assertThat(project.maven("compile").fails())
        .contains(
            "Shapes.kt:3: error: [UnknownClip]",
            "(@ReplacesTrick number 2 on Wrong)",
            "Shapes.kt:6: error: [BadHandler] Wrong.later(Log) is a suspend function",
            "Shapes.kt:8: error: [BadHandler] hidden() is private");
  }
}
