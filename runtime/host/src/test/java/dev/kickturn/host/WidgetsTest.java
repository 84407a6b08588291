package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.Colour;
import dev.kickturn.Menu;
import dev.kickturn.Page;
import dev.kickturn.Screens;
import dev.kickturn.Side;
import dev.kickturn.host.drivers.DevicesDriver;
import dev.kickturn.host.drivers.ScreenDriver;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Widget;
import dev.kickturn.input.Devices;
import dev.kickturn.input.Devices_Binding;
import dev.kickturn.internal.GameInput;
import dev.kickturn.internal.GameMenu;
import dev.kickturn.internal.GameScreens;
import dev.kickturn.internal.PluginName;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.calls.ScreenCalls_Binding;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WidgetsTest extends Bench {
  private final List<Object> results = new ArrayList<>();

  private Menu menu() {
    Game game = plugin("a");
    return new GameMenu(game, game, new PluginName("a"));
  }

  /** What a widget gives when it is left alone, and then when the player has used it. */
  private List<Object> used(Function<Page, Object> widget, String name, String value) {
    menu().panel("Panel", page -> results.add(widget.apply(page)));
    simulation.host().showMenu(true);
    pass(0);
    if (value == null) {
      simulation.host().click(name);
    } else {
      simulation.host().set(name, value);
    }
    pass(0);
    return results;
  }

  @Test
  void aTabIsClickedByItsName() {
    assertThat(used(it -> it.tabs("t", List.of("Fly", "Rates"), 0), "rates", null))
        .containsExactly(0, 1);
  }

  @Test
  void aRowOfButtonsSaysWhichWasPressed() {
    assertThat(used(it -> it.buttons("b", List.of("One", "Two"), -1), "One", null))
        .containsExactly(OptionalInt.empty(), OptionalInt.of(0));
  }

  @Test
  void aStepperSnapsToStepsFromItsMinimum() {
    assertThat(used(it -> it.stepper("s", "Laps", 0.1, 0.1, 2, 0.3), "Laps", "0.8"))
        .containsExactly(0.1, 0.7);
  }

  @Test
  void aListHasNothingChosenUntilThePlayerChooses() {
    assertThat(used(it -> it.list("l", "Spots", List.of("Pier", "Bank"), -1, 3), "Spots", "Bank"))
        .containsExactly(-1, 1);
  }

  @Test
  void aTextFieldCanBeEmptied() {
    assertThat(used(it -> it.textField("n", "Name", "Old", ""), "Name", ""))
        .containsExactly("Old", "");
  }

  @Test
  void aColourKeepsItsOpacity() {
    assertThat(used(it -> it.colour("c", "Ink", new Colour(0x123456, 0.5)), "Ink", "#ff8001"))
        .containsExactly(new Colour(0x123456, 0.5), new Colour(0xFF8001, 0.5));
  }

  @Test
  void theGameRemembersThatACardIsFolded() {
    used(it -> it.foldingCard("more", "More", true), "More", null);
    pass(0.1);

    assertThat(results).containsExactly(true, false, false);
  }

  @Test
  void panelsFollowThePageAndHoldSixtyFourWidgets() {
    Menu menu = menu();
    menu.panel("Full", page -> IntStream.range(0, 65).forEach(i -> page.separator()));
    menu.section(page -> page.bar("Goals", 7, 0, 3));
    simulation.host().showMenu(true);
    pass(0);

    assertThat(simulation.host().page("T-a").subList(0, 2))
        .map(it -> it.label() + it.value())
        .containsExactly("Goals3", "Full");
    assertThat(all(Happening.Failed.class).get(0).error()).contains("at most 64 widgets");
    assertThatThrownBy(() -> menu.panel("Full", page -> {})).hasMessageContaining("twice");
  }

  @Test
  void anOpenScreenHasTheInputUntilEscapeClosesIt() {
    Game game = plugin("a");
    Screens screens = new GameScreens(new ScreenCalls_Binding(game.link()));
    Devices devices = new Devices_Binding(game.link());
    ScreenDriver driver = simulation.host().driver(ScreenDriver.class);
    new GameInput(game).bind("go", "F5", () -> results.add("key"));
    screens.addDocked("Tool", Side.LEFT, 0.3, page -> page.button("ok", "OK"));
    screens.onClosed(closed -> results.add(closed.title()));
    assertThat(devices.cursor()).isEmpty();

    screens.open("Tool");
    simulation.host().press("F5");
    simulation.host().driver(DevicesDriver.class).type("hé");
    pass(0);
    assertThat(driver.widgets()).map(Widget::label).containsExactly("OK");
    assertThat(devices.typed(true) + "/" + devices.typed(true)).isEqualTo("hé/");
    driver.escape();
    simulation.host().press("F5");
    pass(0);

    assertThat(results).containsExactly("Tool", "key");
    assertThat(driver.title()).isEmpty();
    assertThatThrownBy(() -> screens.open("Tol")).hasMessageContaining("Did you mean \"Tool\"");
  }
}
