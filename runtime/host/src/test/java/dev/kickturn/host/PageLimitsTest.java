package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.calls.MenuCalls.Widgets;
import java.util.Collections;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PageLimitsTest extends Bench {
  static Stream<Arguments> limits() {
    return Stream.of(
        limit("a heading", 300, (page, n) -> page.heading(bytes(n))),
        limit("plain text", 300, (page, n) -> page.label(bytes(n))),
        limit("a note", 300, (page, n) -> page.note(bytes(n))),
        limit("a warning", 300, (page, n) -> page.warn(bytes(n))),
        limit("an info's label", 60, (page, n) -> page.info(bytes(n), "")),
        limit("an info's value", 200, (page, n) -> page.info("", bytes(n))),
        limit("an id", 32, (page, n) -> page.button(bytes(n), "", false)),
        limit("a button", 60, (page, n) -> page.button("id", bytes(n), false)),
        limit("a toggle", 60, (page, n) -> page.toggle("id", bytes(n), false, null)),
        limit("help", 300, (page, n) -> page.toggle("id", "", false, bytes(n))),
        limit("a slider", 60, (page, n) -> page.slider("id", bytes(n), 0, 0, 1, null)),
        limit(
            "a choice", 60, (page, n) -> page.dropdown("id", "", new String[] {bytes(n)}, 1, null)),
        limit("choices", 32, (page, n) -> page.dropdown("id", "", choices(n), 1, null)),
        limit("widgets", 160, (page, n) -> IntStream.range(0, n).forEach(i -> page.separator())));
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("limits")
  void theLimitPassesAndOneMoreIsAnErrorThatNamesIt(
      String what, int most, ObjIntConsumer<Widgets> use) {
    plugin("fits").page("Title", page -> use.accept(page, most));
    plugin("over").page("Title", page -> use.accept(page, most + 1));
    simulation.host().showMenu(true);
    at(0.01);

    assertThat(all(Happening.Failed.class))
        .extracting(Happening.Failed::who)
        .containsExactly("T-over");
    assertThat(all(Happening.Failed.class).get(0).error()).contains(Integer.toString(most));
  }

  private static Arguments limit(String what, int most, ObjIntConsumer<Widgets> use) {
    return arguments(what, most, use);
  }

  /** Has fewer characters than bytes. */
  private static String bytes(int count) {
    return "é" + "x".repeat(count - 2);
  }

  private static String[] choices(int count) {
    return Collections.nCopies(count, "x").toArray(String[]::new);
  }
}
