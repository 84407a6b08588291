package com.example;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kickturn.Outcome;
import dev.kickturn.Result;
import dev.kickturn.Vector;
import dev.kickturn.testing.Playtest;
import dev.kickturn.testing.PluginTest;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

@PluginTest
class ForkTest {
  @Test
  void aRecordCrossesAsTheGamesTableAndComesBackTheSame(Playtest game) {
    game.stubs().answerWith("fork.echo", given -> given.get(0));
    game.type("echo");

    Map<String, Object> part = Map.of("name", "deck", "size", 8.0);
    Map<String, Object> table =
        Map.ofEntries(
            Map.entry("flag", true),
            Map.entry("whole", -7.0),
            Map.entry("air_time", 0.1),
            Map.entry("text", "é🛹\""),
            Map.entry("at", new Vector(1, 2.5, 3)),
            Map.entry("turn", List.of(0.0, 0.6, 0.0, 0.8)),
            Map.entry("colour", (double) 0xFF8000FFL),
            Map.entry("side", "far_left"),
            Map.entry("count", 2.0),
            Map.entry("parts", List.of(part, part)),
            Map.entry("by_name", Map.of("main", part)),
            Map.entry("by_number", Map.of(49.0, false)));
    assertEquals(List.of(List.of(table)), game.stubs().calls("fork.echo"));
    game.assertLogged("the same");
  }

  @Test
  void whatIsLeftOutIsEmptyAndAnUnknownWordIsTheOtherOne(Playtest game) {
    game.stubs().answer("fork.echo", Map.of("side", "up"));
    game.type("echo");

    game.assertLogged("OTHER 0 []null");
  }

  @Test
  void optionsIdsAndReasonsCross(Playtest game) {
    game.stubs().answer("fork.play", Result.refused("too loud"));
    game.type("play");
    game.stubs().answer("fork.play", new Fork.Sound(4));
    game.stubs().answer("fork.stop", Outcome.refused("it has ended"));
    game.type("play");

    assertEquals(List.of("too loud", "it has ended"), game.log());
    assertEquals(
        List.of("a.wav", Map.of("volume", 0.5, "end", true)),
        game.stubs().calls("fork.play").get(0));
    assertEquals(List.of(List.of(4.0)), game.stubs().calls("fork.stop"));
  }

  @Test
  @SuppressWarnings("unchecked")
  void severalResultsBuffersAnyValueCallbacksAndEventsCross(Playtest game) {
    game.stubs()
        .answer("fork.deep.bounds", new Fork.Bounds(new Vector(0, 0, 0), new Vector(1, 2, 3)));
    game.stubs().answer("fork.bytes", new byte[] {0, -1});
    game.stubs().answer("fork.any", Map.of("list", List.of(1, "two")));
    game.type("odd");
    ((Consumer<List<?>>) game.stubs().calls("fork.later").get(0).get(0))
        .accept(List.of(200, "done"));
    game.waitSeconds(0.1);
    game.stubs().send("forked", new Fork.Part("tail", 1));
    game.waitSeconds(0.1);

    assertEquals(List.of("2.0 255 twotrue", "200done", "forked tail"), game.log());
    assertArrayEquals(
        new byte[] {0, 0, -128, 63}, (byte[]) game.stubs().calls("fork.bytes").get(0).get(0));
  }

  @Test
  void anObjectHasMethodsAndAMissingFunctionIsNamed(Playtest game) {
    game.stubs().answer("fork.car", game.stubs().object("car", "speed"));
    game.stubs().answerWith("car:speed", given -> 10 * (Double) given.get(0));
    game.type("drive");
    game.stubs().remove("fork.car");
    game.reload();
    game.type("drive");

    assertEquals(List.of("cars true", "speed 30.0", "cars false"), game.log());
    game.assertFailed("reskate.fork.car");
  }
}
