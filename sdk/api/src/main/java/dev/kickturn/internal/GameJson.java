package dev.kickturn.internal;

import dev.kickturn.Json;
import dev.kickturn.Result;
import dev.kickturn.binding.GameValue;
import dev.kickturn.internal.calls.JsonCalls;
import dev.kickturn.internal.calls.JsonCalls_Binding;
import dev.kickturn.internal.link.Link;
import dev.kickturn.internal.link.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@link Json} over the game's calls. A generated subclass converts the one type. */
public abstract class GameJson<T> implements Json<T> {
  private final JsonCalls game;

  protected GameJson(Link game) {
    this.game = new JsonCalls_Binding(game);
  }

  protected abstract T read(@Nullable Object raw);

  protected abstract @Nullable Object write(T value);

  @Override
  public final String encode(T value) {
    return game.encode(toValue(value), false);
  }

  @Override
  public final String encodePretty(T value) {
    return game.encode(toValue(value), true);
  }

  @Override
  public final Result<T> decode(String text) {
    try {
      return fromValue(game.decode(text));
    } catch (IllegalArgumentException notJson) {
      return Result.refused(String.valueOf(notJson.getMessage()));
    }
  }

  @Override
  public final GameValue toValue(T value) {
    return Values.any(write(Objects.requireNonNull(value, "value")));
  }

  @Override
  public final Result<T> fromValue(GameValue value) {
    try {
      return value.isNil()
          ? Result.refused("there is no value")
          : Result.of(read(Values.raw(value)));
    } catch (IllegalStateException | IllegalArgumentException misfit) {
      // The second is how a record's own constructor turns a value down.
      return Result.refused(String.valueOf(misfit.getMessage()));
    }
  }
}
