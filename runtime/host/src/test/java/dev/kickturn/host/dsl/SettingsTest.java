package dev.kickturn.host.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import dev.kickturn.Pop;
import dev.kickturn.dsl.Setting;
import dev.kickturn.dsl.Settings;
import dev.kickturn.dsl.Toggle;
import dev.kickturn.host.Bench;
import dev.kickturn.host.report.Widget;
import dev.kickturn.internal.GameMenu;
import dev.kickturn.internal.GameStorage;
import dev.kickturn.internal.PluginName;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.dsl.GameSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SettingsTest extends Bench {
  private static final List<Pop> POPS = List.of(Pop.LOW, Pop.MID, Pop.HIGH);

  private Settings settings;
  private Map<String, Object> stored;

  @BeforeEach
  void load() {
    Game game = plugin("Knobs");
    settings =
        new GameSettings(new GameStorage(game), new GameMenu(game, game, new PluginName("Knobs")));
    stored = simulation.host().storage("T-Knobs");
    simulation.host().showMenu(true);
  }

  @Test
  void settingsAreShownInOrderAndStoreNothingUntilTheyChange() {
    settings.heading("Feel");
    settings.toggle("on", "Spins", true);
    settings.slider("speed", "Speed", 1, 0.5, 2);
    settings.choice("pop", "Least pop", Pop.MID, POPS);
    pass(0.5);

    assertThat(simulation.host().page("T-Knobs"))
        .extracting(Widget::label)
        .containsExactly("Feel", "Spins", "Speed", "Least pop");
    assertThat(stored).isEmpty();
  }

  @Test
  void whatThePlayerSetsIsStoredReadAndAnnouncedOnce() {
    Toggle on = settings.toggle("on", "Spins", true);
    Setting<Integer> turns = settings.wholeSlider("turns", "Turns", 1, 1, 5);
    Setting<Pop> pop = settings.choice("pop", "Least pop", Pop.MID, POPS);
    List<Pop> changes = new ArrayList<>();
    pop.onChange(changes::add);
    pass(0.2);

    simulation.host().click("Spins");
    simulation.host().set("turns", "2.7");
    simulation.host().set("pop", "HIGH");
    pass(0.5);

    assertThat(on.get()).isFalse();
    assertThat(turns.get()).isEqualTo(3);
    assertThat(changes).containsExactly(Pop.HIGH);
    assertThat(stored).containsOnly(entry("on", false), entry("turns", 3.0), entry("pop", "HIGH"));
  }

  @Test
  void aStoredValueThatNoLongerFitsIsReadAsTheNearestAndIsNotOverwritten() {
    Map<String, Object> older = Map.of("on", "yes", "speed", 9.0, "pop", "HUGE");
    stored.putAll(older);

    assertThat(settings.toggle("on", "Spins", true).get()).isTrue();
    assertThat(settings.slider("speed", "Speed", 1, 0.5, 2).get()).isEqualTo(2);
    assertThat(settings.choice("pop", "Least pop", Pop.MID, POPS).get()).isEqualTo(Pop.MID);
    pass(0.5);
    assertThat(stored).isEqualTo(older);
  }

  @Test
  void codeCannotSetWhatThePlayerCouldNot() {
    Setting<Double> speed = settings.slider("speed", "Speed", 1, 0.5, 2);
    Setting<Pop> pop = settings.choice("pop", "Least pop", Pop.MID, POPS);

    speed.set(0.0);

    assertThat(speed.get()).isEqualTo(0.5);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> pop.set(Pop.ANY))
        .withMessage("ANY is not a choice of pop");
  }

  @Test
  void aBadDeclarationThrowsAtOnceAndNotWhenThePageIsShown() {
    settings.toggle("on", "Spins", true);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> settings.slider("on", "Speed", 1, 0, 2))
        .withMessageContaining("\"on\" already");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> settings.toggle("long", "x".repeat(61), true))
        .withMessageContaining("60");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> settings.slider("speed", "Speed", 3, 0, 2))
        .withMessageContaining("speed must be from 0.0 to 2.0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> settings.choice("side", "Side", "a", List.of("a", "a")))
        .withMessage("side has two choices named a");
  }
}
