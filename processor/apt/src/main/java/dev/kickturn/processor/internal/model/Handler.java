package dev.kickturn.processor.internal.model;

import dev.kickturn.processor.internal.diagnostics.Origin;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One handler annotation on a method.
 *
 * @param method its name as written
 * @param jvmName the name to call it by, which Kotlin may have changed
 * @param mayThrow whether the method has a {@code throws} clause
 * @param subscription present for an {@code @On} handler whose event is known, and for a hook
 * @param values the annotation's values as text, with its defaults
 * @param details what the checks make of those values, for the code and the manifest
 */
public record Handler(
    HandlerKind kind,
    TypeRef owner,
    String method,
    String jvmName,
    boolean isStatic,
    boolean mayThrow,
    List<Argument> arguments,
    Optional<Subscription> subscription,
    Map<String, Written<String>> values,
    Map<String, String> details,
    Origin origin) {

  /** The detail that holds a key's combination, in its canonical spelling. */
  public static final String COMBO = "combo";

  /** The detail that holds the name of a key's action. */
  public static final String ACTION = "action";

  /** The detail that holds the simple name of an {@code @On} handler's event. */
  public static final String EVENT_TYPE = "type";

  /** The detail that holds a console command's name. */
  public static final String COMMAND = "command";

  /** The detail that holds the time between the calls of an {@code @Every} handler. */
  public static final String SECONDS = "seconds";

  public Written<String> value(String name) {
    return Objects.requireNonNull(values.get(name), name);
  }

  public String detail(String name) {
    return Objects.requireNonNull(details.get(name), name);
  }

  public Handler withDetails(Map<String, String> details) {
    return new Handler(
        kind,
        owner,
        method,
        jvmName,
        isStatic,
        mayThrow,
        arguments,
        subscription,
        values,
        details,
        origin);
  }
}
