package dev.kickturn.luau.internal.ir;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;

/**
 * A line of the author's, with what an error there should say. It is a location of TeaVM's, so that
 * it travels with its instruction. Code that is not the author's has {@link #NOWHERE}.
 */
public final class Place extends TextLocation {
  public static final TextLocation NOWHERE = new TextLocation("", 0);

  private final MethodReference method;
  private final @Nullable Place caller;
  private final @Nullable String suspect;

  public Place(MethodReference method, TextLocation line, @Nullable String suspect) {
    this(method, line, null, suspect);
  }

  private Place(
      MethodReference method, TextLocation line, @Nullable Place caller, @Nullable String suspect) {
    super(line.getFileName(), line.getLine());
    this.method = method;
    this.caller = caller;
    this.suspect = suspect;
  }

  /** Where an instruction is once it has been inlined. One of a library takes the call's line. */
  public static TextLocation inlined(@Nullable TextLocation inner, @Nullable TextLocation call) {
    if (!(call instanceof Place outer)) {
      return Objects.requireNonNullElse(inner, NOWHERE);
    }
    return inner instanceof Place place ? place.calledFrom(outer.line()) : outer.line();
  }

  public MethodReference method() {
    return method;
  }

  /** The author's words for the value that the instruction fails on if it is null. */
  public @Nullable String suspect() {
    return suspect;
  }

  /** The same place with no suspect. */
  public Place line() {
    return suspect == null ? this : new Place(method, this, caller, null);
  }

  /** Itself, and the calls through which it was inlined; innermost first. */
  public List<Place> frames() {
    return Stream.iterate(this, Objects::nonNull, place -> place.caller).toList();
  }

  /** The line in the method that holds the code now. */
  public Place outermost() {
    return caller == null ? this : caller.outermost();
  }

  public String simpleFileName() {
    return getFileName().substring(getFileName().lastIndexOf('/') + 1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Place that
        && getLine() == that.getLine()
        && method.equals(that.method)
        && Objects.equals(caller, that.caller)
        && Objects.equals(suspect, that.suspect);
  }

  @Override
  public int hashCode() {
    return Objects.hash(getLine(), method, caller, suspect);
  }

  private Place calledFrom(Place call) {
    return new Place(method, this, caller == null ? call : caller.calledFrom(call), suspect);
  }
}
