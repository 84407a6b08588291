package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Pop;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.host.internal.run.Tour;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class TourTest {
  @Test
  void itDoesEachTrickAndThenPressesEachKeyOnceTwoSecondsApart() {
    Manifest.Handler key = new Manifest.Handler("key", "a.A", "on", Map.of("combo", "5"));
    Manifest.Handler style =
        new Manifest.Handler("style", "a.A", "", Map.of("trick", "kickflip", "pop", "any"));
    Manifest manifest =
        new Manifest(
            new Identity("Me", "pack", "1.0.0", "", ""),
            "a.Entry",
            List.of(),
            List.of(),
            List.of(new Manifest.Replacement("ollie", Pop.LOW, "clips/a.fas", 1, "a.A")),
            List.of(key, style, key));

    assertThat(Tour.of(manifest))
        .matches(
            """
            seconds: 8.5
            events:
              - at: 0.5
                trick: "ollie"
                air: 0\\.\\d{1,3}
              - at: 2.5
                trick: "kickflip"
                air: 0\\.\\d{1,3}
              - at: 4.5
                press: "5"
            """);
  }
}
