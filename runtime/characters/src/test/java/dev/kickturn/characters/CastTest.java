package dev.kickturn.characters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.engine.Mixer;
import dev.kickturn.engine.Rig;
import dev.kickturn.sequences.Playbook;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class CastTest {
  private final List<String> calls = new ArrayList<>();
  private final Cast<Integer> cast = new Cast<>(calls::add);
  private final Mixer mixer = new Mixer(Rig.flat(1));

  /** Each part says which mod it came from. */
  private Bundle<Integer> mod(String name, int version, String frame) {
    Playbook<Integer> playbook =
        new Playbook<>(
            (subject, conditions) -> {
              calls.add("rules " + name);
              return List.of("stand");
            });
    playbook.conditions().set("grow", subject -> subject == version);
    playbook.hook(
        (subject, cue) -> {
          calls.add("hook " + name);
          return null;
        });
    Bundle.Ticker<Integer> ticker =
        (selector, subject, seconds) -> {
          calls.add("ticker " + name);
          selector.tick(subject, seconds);
        };
    Map<String, Reel> reels = Map.of("stand", Reel.frames(frame));
    return Bundle.of(version, playbook, Map.of("shared", reels, name, reels)).withTicker(ticker);
  }

  @Test
  @DisplayName("S13 the newest version wins, but the first helper of a name stays")
  void theNewestVersionWins() {
    cast.load(mod("a", 20100, "A")).load(mod("b", Bundle.version(2, 1, 5), "B"));
    cast.load(mod("c", 20000, "C"));

    assertThat(cast.version()).isEqualTo(20105);
    assertThat(cast.versions()).containsExactly(20100, 20105);
    assertThat(List.of(20100, 20105, 20000))
        .filteredOn(version -> cast.playbook().conditions().is("grow", version))
        .containsExactly(20100);
  }

  @Test
  void everyModAddsItsDataAndOnlyANewerOneItsRules() {
    cast.load(mod("a", 1, "A"));
    Selector<Integer> selector = cast.selector("shared", new MixerStage(mixer)).orElseThrow();
    cast.load(mod("b", 2, "B")).load(mod("c", 2, "C"));

    cast.tick(selector, 0, 0.1);

    assertThat(calls).containsExactly("ticker b", "rules b", "hook a", "hook b", "hook c");
    assertThat(mixer.spriteFrame()).hasValue(2);
    assertThat(cast.characters()).containsExactly("a", "b", "c", "shared");
  }

  @Test
  void aCharacterThatNoModDefinesIsLeftAlone() {
    assertThat(cast.load(mod("a", 1, "A")).selector("other", new MixerStage(mixer))).isEmpty();
  }
}
