package com.example;

import dev.kickturn.Colour;
import dev.kickturn.Log;
import dev.kickturn.On;
import dev.kickturn.OnCommand;
import dev.kickturn.Quaternion;
import dev.kickturn.Result;
import dev.kickturn.Vector;
import dev.kickturn.binding.Buffer;
import dev.kickturn.binding.GameValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

record Forker(Fork fork, Log log) {
  @OnCommand("echo")
  void echo() {
    Fork.Part part = new Fork.Part("deck", 8);
    Fork.All sent =
        new Fork.All(
            true,
            -7,
            0.1,
            "é🛹\"",
            new Vector(1, 2.5, 3),
            new Quaternion(0, 0.6, 0, 0.8),
            Colour.of(0xFF8000),
            Fork.Side.FAR_LEFT,
            null,
            OptionalInt.of(2),
            Optional.empty(),
            List.of(part, part),
            Map.of("main", part),
            Map.of(49, false));
    Fork.All back = fork.echo(sent);
    log.info(
        back.equals(sent)
            ? "the same"
            : back.side() + " " + back.whole() + " " + back.parts() + back.text() + back.missing());
  }

  @OnCommand("play")
  void play() {
    Result<Fork.Sound> sound = fork.play("a.wav", 0.5, null, true);
    log.info(sound.ok() ? fork.stop(sound.value()).why() : sound.why());
  }

  @OnCommand("odd")
  void odd() {
    Buffer given = Buffer.allocate(4);
    given.setFloat(0, 1);
    GameValue any = fork.any();
    log.info(
        fork.bounds().max().y()
            + " "
            + fork.bytes(given).getByte(1)
            + " "
            + any.get("list").get(1).text("")
            + any.get("none").isNil());
    fork.later((status, body) -> log.info(status + body));
  }

  @OnCommand("drive")
  void drive() {
    log.info("cars " + fork.hasCars());
    log.info("speed " + fork.car().value().speed(3));
  }

  @On
  void forked(Fork.Part part) {
    log.info("forked " + part.name());
  }
}
