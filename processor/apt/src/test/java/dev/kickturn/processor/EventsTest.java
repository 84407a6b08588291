package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.formats.internal.manifest.Manifest.PermissionUse;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code @On}, {@code @Every} and {@code @OnCommand}. */
class EventsTest extends ProjectTest {
  private static final String EVENTS = "dev.kickturn.events.";

  private static String repeated(int count, String handler) {
    return IntStream.range(0, count)
        .mapToObj(i -> handler.replace("#", "n" + i))
        .collect(Collectors.joining("\n", "class Main {", "}"));
  }

  @ParameterizedTest
  @CsvSource({"Landing,events.skater", "TrickLanded,events.tricks", "Draw,overlay"})
  void anEventsTypeDecidesThePermission(String event, String permission) {
    Result result = compile("class Main { @On void a(" + EVENTS + event + " event) {} }");

    assertThat(result.clean().manifest().permissions())
        .containsExactly(new PermissionUse(permission, List.of("com.example.Main.a")));
  }

  @Test
  void levelsAndTimersNeedNoPermission() {
    Result result =
        compile(
            "class Main { @On void a("
                + EVENTS
                + "LevelLoaded l) {} @Every(seconds = 2) void b() {} }");

    assertThat(result.clean().manifest().permissions()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"Log log,has 0", "'dev.kickturn.events.Bail a, dev.kickturn.events.Draw b',has 2"})
  void anOnHandlerHasExactlyOneEvent(String parameters, String count) {
    compile("class Main { @On void a(" + parameters + ") {} }")
        .onlyError("NotOneEvent")
        .says(count);
  }

  @ParameterizedTest
  @CsvSource({"dev.kickturn.events.Bail,@On handler", "Command,@OnCommand handler"})
  void otherHandlersGetNoSuchEvent(String type, String advice) {
    compile("class Main { @OnTick void a(" + type + " event) {} }")
        .onlyError("BadParameter")
        .says(advice);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "0.0009", "Double.NaN", "Double.POSITIVE_INFINITY"})
  void aRepeatTakesAMillisecondOrMore(String seconds) {
    compile("class Main { @Every(seconds = " + seconds + ") void a() {} }")
        .onlyError("BadInterval");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Wave", "a b c d", "a  b", "help me", "plugin", "load it"})
  void aBadCommandIsAnErrorAtItsValue(String name) {
    String literal = '"' + name + '"';
    compile("class Main {\n@OnCommand(" + literal + ") void a() {} }")
        .onlyError("BadCommand")
        .pointsAt(2, literal);
  }

  @Test
  void aCommandsHelpStaysText() {
    Result result =
        compile("class Main { @OnCommand(value = \"go\", help = \"$L \\\" */\\n\") void a() {} }");

    assertThat(result.clean().manifest().permissions())
        .extracting(PermissionUse::name)
        .containsExactly("console");
  }

  @Test
  void twoCommandsOfOneNameClash() {
    compile("class Main { @OnCommand(\"go\") void a() {} @OnCommand(\"go\") void b() {} }")
        .onlyError("CommandClash")
        .says("Main.a");
  }

  @Test
  void oneCommandMayBeTheFirstWordsOfAnother() {
    Result result =
        compile("class Main { @OnCommand(\"go\") void a() {} @OnCommand(\"go on\") void b() {} }");

    assertThat(result.clean().manifest().handlers())
        .extracting(handler -> handler.details().get("command"))
        .containsExactly("go", "go on");
  }

  @ParameterizedTest
  @CsvSource({
    "65,@OnCommand(\"#\") void #() {},TooManyCommands",
    "1025,@Every(seconds = 1) void #() {},TooManyTimers",
    "257,@On void #(dev.kickturn.events.Bail bail) {},TooManyHandlers"
  })
  void theGamesCountsAreChecked(int count, String handler, String tag) {
    compile(repeated(count, handler)).onlyError(tag);
  }
}
