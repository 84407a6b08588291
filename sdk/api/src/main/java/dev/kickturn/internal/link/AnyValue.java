package dev.kickturn.internal.link;

import dev.kickturn.binding.GameValue;
import java.util.ArrayList;
import java.util.List;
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
  public String type() {
    return Raw.typeOf(raw);
  }

  @Override
  public List<String> keys() {
    List<String> names = new ArrayList<>();
    Object keys = Raw.keys(Raw.is(raw, "table") ? raw : null);
    for (int i = 0; i < Raw.length(keys); i++) {
      if (Raw.is(Raw.item(keys, i), "string")) {
        names.add(Values.text(Raw.item(keys, i)));
      }
    }
    return names;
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
