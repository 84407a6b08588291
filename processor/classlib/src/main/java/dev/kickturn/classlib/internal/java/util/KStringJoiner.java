package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Concat;
import dev.kickturn.classlib.internal.Raw;
import dev.kickturn.classlib.internal.text.Strings;
import org.jspecify.annotations.Nullable;

/** StringJoiner, on table.concat. */
public final class KStringJoiner {
  private final Object parts = Raw.newList();
  private final String delimiter;
  private final String prefix;
  private final String suffix;
  private String whenEmpty;

  public KStringJoiner(CharSequence delimiter) {
    this(delimiter, "", "");
  }

  public KStringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    this.delimiter = delimiter.toString();
    this.prefix = prefix.toString();
    this.suffix = suffix.toString();
    whenEmpty = this.prefix + this.suffix;
  }

  public KStringJoiner setEmptyValue(CharSequence text) {
    whenEmpty = text.toString();
    return this;
  }

  public KStringJoiner add(@Nullable CharSequence item) {
    Raw.add(parts, Concat.part(item));
    return this;
  }

  public KStringJoiner merge(KStringJoiner other) {
    return Raw.length(other.parts) == 0 ? this : add(Strings.join(other.parts, other.delimiter));
  }

  public int length() {
    return toString().length();
  }

  @Override
  public String toString() {
    return Raw.length(parts) == 0 ? whenEmpty : prefix + Strings.join(parts, delimiter) + suffix;
  }
}
