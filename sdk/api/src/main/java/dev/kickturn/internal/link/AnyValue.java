package dev.kickturn.internal.link;

import dev.kickturn.binding.GameValue;
import org.jspecify.annotations.Nullable;

/** {@link GameValue} over a raw value. */
final class AnyValue extends Handle implements GameValue {
  AnyValue(@Nullable Object raw) {
    super(raw);
  }

  @Override
  public boolean isNil() {
    return raw == null;
  }

  @Override
  public double number(double fallback) {
    return Raw.is(raw, "number") ? Values.number(raw) : fallback;
  }

  @Override
  public boolean flag(boolean fallback) {
    return Raw.is(raw, "boolean") ? Raw.isTrue(raw) : fallback;
  }

  @Override
  public String text(String fallback) {
    return Raw.is(raw, "string") ? Values.text(raw) : fallback;
  }

  @Override
  public GameValue get(String key) {
    return new AnyValue(Raw.is(raw, "table") ? Raw.get(raw, Values.raw(key)) : null);
  }

  @Override
  public GameValue get(int index) {
    return new AnyValue(index >= 0 && index < size() ? Raw.item(raw, index) : null);
  }

  @Override
  public int size() {
    return Raw.is(raw, "table") ? Raw.sequenceLength(raw) : 0;
  }
}
