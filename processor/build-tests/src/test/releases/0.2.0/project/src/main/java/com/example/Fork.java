package com.example;

import dev.kickturn.Colour;
import dev.kickturn.Outcome;
import dev.kickturn.Quaternion;
import dev.kickturn.Result;
import dev.kickturn.Vector;
import dev.kickturn.binding.AsResults;
import dev.kickturn.binding.AsValue;
import dev.kickturn.binding.Buffer;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.binding.GameHas;
import dev.kickturn.binding.GameValue;
import dev.kickturn.binding.Named;
import dev.kickturn.binding.Option;
import dev.kickturn.binding.Otherwise;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The calls of a made-up fork of the game, with every shape among them. */
@GameApi
interface Fork {
  @GameCall("fork.echo")
  All echo(All all);

  @GameCall("fork.play")
  Result<Sound> play(
      String path,
      @Option double volume,
      @Option @Nullable Side from,
      @Option @Named("end") boolean last);

  @GameCall("fork.stop")
  Outcome stop(Sound sound);

  @GameCall("fork.deep.bounds")
  Bounds bounds();

  @GameCall("fork.bytes")
  Buffer bytes(Buffer given);

  @GameCall("fork.any")
  GameValue any();

  @GameCall("fork.later")
  void later(BiConsumer<Integer, String> done);

  @GameCall("fork.car")
  Result<Car> car();

  @GameHas("fork.car")
  boolean hasCars();

  @GameEvent("forked")
  void onForked(Consumer<Part> handler);

  record All(
      boolean flag,
      int whole,
      double airTime,
      String text,
      Vector at,
      Quaternion turn,
      Colour colour,
      Side side,
      @Nullable Double missing,
      OptionalInt count,
      Optional<Part> part,
      List<Part> parts,
      Map<String, Part> byName,
      Map<Integer, Boolean> byNumber) {}

  record Part(String name, int size) {}

  enum Side {
    FAR_LEFT,
    @Named("R")
    RIGHT,
    @Otherwise
    OTHER
  }

  @AsValue
  record Sound(int id) {}

  @AsResults
  record Bounds(Vector min, Vector max) {}

  interface Car {
    @GameCall("speed")
    double speed(int gear);
  }
}
