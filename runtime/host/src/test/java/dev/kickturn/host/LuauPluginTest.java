package dev.kickturn.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.internal.luau.LuauCode;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.report.Timeline;
import dev.kickturn.host.report.Happening;
import dev.kickturn.packaging.internal.ReproducibleZip;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LuauPluginTest extends Bench {
  private static final String TRY = "local function try(...) print((select(2, pcall(...)))) end ";

  @Test
  void aModFolderPlaysByTheHostsRules() {
    load(
        """
        reskate.on("load", function() print(reskate.input.bind("wave", "F5")) end)
        reskate.on("action", function(name)
          for i = 1, 5 do
            local ok, why = reskate.animation.play("clips/wave.fas", {speed = 2})
            if not ok then print(name, i, why) end
          end
        end)
        reskate.time.after(50, function() print(reskate.time.now(), reskate.animation.playing()) end)
        reskate.on("unload", function() reskate.log("bye", "warn") end)
        """,
        "input",
        "skater.animation");
    simulation.host().press("F5");

    assertThat(at(0.25).clipTime()).isEqualTo(0.5);
    simulation.host().unload("Mod");
    assertThat(log())
        .containsExactly("true", "wave\t5\tasked more than 4 times in a second", "50\ttrue", "bye");
    assertThat(all(Happening.Refused.class)).hasSize(1);
  }

  @Test
  void aZipsIdIsItsNameLessTheVersion() {
    Path zip = folder.resolve("Some-One-1.20.3.ZIP");
    try (PluginFiles files = PluginFiles.open(mod("Mod", "print('zipped')"))) {
      ReproducibleZip.write(zip, files.readAll());
    }
    assertThat(simulation.host().load(PluginSource.of(zip))).isEqualTo("Some-One");
    assertThat(log()).containsExactly("zipped");
  }

  @Test
  void whatTheGameRefusesDoesNotLoad() {
    assertRefused(mod("Big", "-".repeat(1024 * 1024 + 1)), "main.lua: the game does not load");
    write("Stray/run.cmd", "");
    assertRefused(mod("Stray", ""), "has a .cmd file");
    assertRefused(mod("Odd", "", "telepathy"), "telepathy");
    assertRefused(mod("Mod (1)", ""), "Rename it");
  }

  @Test
  void aSourceOfNearlyTheLimitCompiles() {
    String functions =
        IntStream.range(0, 14_500)
            .mapToObj(
                i ->
                    "F[%s]=function(a,b) if a.x then return b[%s]+a.y end return 1 end"
                        .formatted(i, i))
            .collect(Collectors.joining("\n", "local F={}\n", "\nprint(F[14499]({}))"));
    assertThat(functions.length()).isGreaterThan(1_000_000);
    Path mod = mod("Mod", functions);
    load(mod, Duration.ofMinutes(1));
    assertThat(log()).containsExactly("1");
  }

  @Test
  void aBadCallRaisesTheHostsMessageWithNoPosition() {
    load(
        TRY
            + """
            try(function() reskate.time.cancel({}) end)
            try(function() reskate.log("x", "loud") end)
            try(function() reskate.animation.play({}) end)
            try(function() reskate.on("action", 7) end)
            try(function() reskate.on("tick") end)
            try(function() reskate.on("tik", print) end)
            try(function() reskate.on("draw", print) end)
            """);
    assertThat(log())
        .containsExactly(
            "argument 1 of time.cancel must be a number, not a table",
            "argument 2 of log must be one of info, warn, error, not \"loud\"",
            "animation.play needs the \"skater.animation\" permission in reskate-plugin.json",
            "on(\"action\") needs the \"input\" permission in reskate-plugin.json",
            "argument 2 of on(\"tick\") is missing",
            "on: there is no event \"tik\". Did you mean \"tick\"?",
            "on(\"draw\") needs the \"overlay\" permission in reskate-plugin.json");
  }

  @Test
  void theSandboxIsReadOnlyAndLacksWhatTheGameLacks() {
    load(
        """
        for _, it in {reskate, reskate.time, reskate.storage, string, _G} do
          print((pcall(function() it.x = 1 end)))
        end
        print(loadstring, load, collectgarbage, io, reskate.animation.nonsense, reskate.nonsense)
        print(type(reskate.animation.play))
        """);
    assertThat(log())
        .containsExactly(
            "false",
            "false",
            "false",
            "false",
            "false",
            "nil\tnil\tnil\tnil\tnil\tnil",
            "function");
  }

  @Test
  void uncaughtErrorsAreReportedAsRaisedAndTheSixthStopsThePlugin() {
    load(
        """
        reskate.on("tick", function() error("java.lang.Error: boom (A.java:12)", 0) end)
        reskate.on("tick", function() error({}) end)
        reskate.on("tick", function() error("here") end)
        """);
    at(0);
    assertThat(all(Happening.Failed.class))
        .containsExactly(
            new Happenings.Failed(
                "Mod",
                "a tick handler",
                "a tick handler",
                "java.lang.Error: boom (A.java:12)",
                Optional.empty()),
            new Happenings.Failed(
                "Mod",
                "a tick handler",
                "a tick handler",
                "an error that is not a string",
                Optional.empty()),
            new Happenings.Failed(
                "Mod",
                "a tick handler",
                "a tick handler",
                "plugin/main.lua:3: here",
                Optional.empty()));
    at(0.01);
    assertThat(simulation.host().isRunning("Mod")).isFalse();
  }

  @Test
  void aSyntaxErrorFailsTheEntry() {
    load("\nlocal = 1");
    assertThat(errors()).singleElement().asString().startsWith("plugin/main.lua:2: Expected");
    assertThat(stops()).containsExactly("its entry failed");
  }

  @Test
  void aModuleIsFoundFromTheEntrysFolderAndRunsOnce() {
    write("Mod/plugin/lib/a.lua", "print('a runs') return {b = require('b')}");
    write("Mod/plugin/b.luau", "return 7");
    IntStream.range(0, 60).forEach(i -> write("Mod/plugin/m" + i + ".lua", "return 1"));
    load(
        """
        print(require("lib/a") == require("lib/a.lua"), require("./LIB/a.lua").b)
        print(coroutine.wrap(function()
          local sum = 0
          for i = 0, 59 do sum += require("m" .. i) end
          return sum
        end)())
        """);
    assertThat(log()).containsExactly("a runs", "true\t7", "60");
  }

  @Test
  void aDotIsNoFolderAndLuauWinsOverLua() {
    write("Mod/plugin/lib/util.lua", "return 1");
    write("Mod/plugin/a.lua", "return 'lua'");
    write("Mod/plugin/a.luau", "return 'luau'");
    load("print((pcall(require, 'lib.util')), require('a'))");
    assertThat(log()).containsExactly("false\tluau");
  }

  @Test
  void aModuleThatCannotBeHadRaises() {
    write("outside.lua", "return 'outside'");
    write("Mod/plugin/ping.lua", "return require('pong')");
    write("Mod/plugin/pong.lua", "return require('ping')");
    write("Mod/plugin/bad.lua", "return return");
    load(TRY + "for _, it in {'ping', 'none', '../../outside', 'bad', {}} do try(require, it) end");
    assertThat(log())
        .zipSatisfy(
            List.of(
                "plugin/ping.lua requires itself",
                "there is no plugin/none.lua",
                "has a part that is empty",
                "plugin/bad.lua:1:",
                "argument 1 of require must be a string"),
            (line, expected) -> assertThat(line).contains(expected));
  }

  @Test
  void bytesThatAreNoTextHarmNothing() {
    Path mod = mod("Mod", "", "input");
    String source =
        """
        local name = "caf\u00e9\\0" -- \u00e9 in Latin-1
        print(#name, name)
        error(name, 0)
        """;
    OutputFiles.writeIfChanged(mod.resolve("plugin/main.lua"), source.getBytes(ISO_8859_1));
    simulation.host().load(PluginSource.of(mod));
    assertThat(log()).containsExactly("5\tcaf\uFFFD\0");
    assertThat(errors()).containsExactly("caf\uFFFD\0");
  }

  @Test
  void whatIsNotSimulatedIsNamedOnceAndThePluginGoesOn() {
    load(
        """
        reskate.on("tick", function() reskate.outfit.clear() end)
        print((reskate.outfit.title("cap")))
        """,
        "outfit");
    at(0.1);
    Timeline timeline = new Timeline();
    timeline.add(0, all(Happening.class));

    assertThat(log()).containsExactly("nil");
    assertThat(timeline.failed()).isFalse();
    assertThat(timeline.lines())
        .containsOnlyOnce("Mod uses reskate.outfit.clear, which is not simulated.");
    assertThat(all(Happenings.NotSimulated.class))
        .extracting(Happenings.NotSimulated::name)
        .containsExactly("reskate.outfit.title", "reskate.outfit.clear");
  }

  @Test
  void aHandlerThatNeverReturnsStopsItsPluginAlone() {
    String endless =
        """
        reskate.on("unload", function() print("unloads") end)
        reskate.on("tick", function() while true do pcall(reskate.time.now) end end)
        """;
    load(mod("A", endless), Duration.ofSeconds(1));
    load("reskate.on('tick', function(ms) print(ms) end)");
    at(0.01);
    simulation.close();

    assertThat(stops()).containsExactly("it did not return within 1 s, in a tick handler");
    assertThat(log()).containsExactly("0", "10");
  }

  @Test
  void theHeapIsAboutTheGames() {
    load(
        """
        local kept = {}
        local function fill(mebibytes)
          for _ = 1, mebibytes do table.insert(kept, buffer.create(2 ^ 20)) end
          print(#kept)
        end
        fill(55)
        pcall(fill, 10)
        """);
    assertThat(log()).containsExactly("55");
    assertThat(stops()).containsExactly("it ran out of memory, in its entry");
  }

  @Test
  void theVmLetsGoOfTimersThatAreOver() {
    load(
        """
        local function heavy()
          local load = buffer.create(2 ^ 20)
          return function() return load end
        end
        reskate.on("tick", function()
          reskate.time.after(0, heavy())
          reskate.time.cancel(reskate.time.every(5, heavy()))
          pcall(reskate.time.after, -1, heavy())
          reskate.time.now({heavy()})
        end)
        """);
    at(1);
    assertThat(stops()).isEmpty();
    assertThat(errors()).isEmpty();
  }

  @Test
  void aStackOverflowInTheMiddleOfACallLeavesLaterCallsWhole() {
    load(
        mod(
            "Mod",
            """
            local function nested() pcall(nested) pcall(reskate.time.after, 1e9, print) end
            nested()
            local left = 20
            local function deep()
              pcall(deep)
              if left > 0 then left -= 1 pcall(reskate.time.after, 1e9, print) end
            end
            coroutine.wrap(deep)()
            local function plain(n) if n > 19980 then reskate.time.after(1e9, print) end plain(n + 1) end
            pcall(plain, 0)
            print(reskate.time.now())
            """),
        Duration.ofMinutes(1));
    assertThat(log()).containsExactly("0");
  }

  @Test
  void clocksAndChanceAreTheSameInEveryRun() {
    String source =
        """
        reskate.time.after(250, function()
          for i = 1, 20000 do local _ = {i} end
          print(os.clock(), os.date("%Y-%m-%d %H:%M:%S"), math.random(), {})
        end)
        """;
    simulation.host().load(PluginSource.of(mod("A", source)));
    simulation.host().load(PluginSource.of(mod("B", source)));
    at(0.25);
    assertThat(log()).hasSize(2).containsOnly(log().get(0));
    assertThat(log().get(0)).startsWith("0.25\t2025-01-01 00:00:00\t0.");
  }

  @Test
  void aReloadGetsAFreshStateInTheSameProcessWhichEndsSoonAfterTheHost() {
    load("print(left, math.random(), {}) left = 1");
    List<ProcessHandle> before = ProcessHandle.current().children().toList();
    simulation.host().reload("Mod");
    List<ProcessHandle> after = ProcessHandle.current().children().toList();
    simulation.close();

    assertThat(log()).hasSize(2).containsOnly(log().get(0));
    assertThat(after).isNotEmpty().isSubsetOf(before);
    assertThat(after)
        .allSatisfy(it -> assertThat(it.onExit()).succeedsWithin(Duration.ofMinutes(1)));
  }

  private void load(String source, String... permissions) {
    simulation.host().load(PluginSource.of(mod("Mod", source, permissions)));
  }

  private void load(Path mod, Duration callLimit) {
    simulation
        .host()
        .load(new PluginSource(mod, () -> LuauCode.open(PluginFiles.open(mod), callLimit)));
  }

  private void assertRefused(Path mod, String why) {
    assertThatThrownBy(() -> simulation.host().load(PluginSource.of(mod)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(why);
  }

  private List<String> errors() {
    return all(Happening.Failed.class).stream().map(Happening.Failed::error).toList();
  }

  private List<String> stops() {
    return all(Happening.Stopped.class).stream().map(Happening.Stopped::why).toList();
  }
}
