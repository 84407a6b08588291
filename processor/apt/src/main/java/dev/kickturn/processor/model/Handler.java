package dev.kickturn.processor.model;

import dev.kickturn.processor.diagnostics.Origin;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One handler annotation on a method.
 *
 * @param mayThrow whether the method has a {@code throws} clause
 * @param values the annotation's values as text, with its defaults
 * @param details what the checks make of those values, for the code and the manifest
 */
public record Handler(
    HandlerKind kind,
    TypeRef owner,
    String method,
    boolean isStatic,
    boolean mayThrow,
    List<Argument> arguments,
    Map<String, Written<String>> values,
    Map<String, String> details,
    Origin origin) {

  /** The detail that holds a key's combination, in its canonical spelling. */
  public static final String COMBO = "combo";

  /** The detail that holds the name of a key's action. */
  public static final String ACTION = "action";

  public Written<String> value(String name) {
    return Objects.requireNonNull(values.get(name), name);
  }

  public String detail(String name) {
    return Objects.requireNonNull(details.get(name), name);
  }

  public Handler withDetails(Map<String, String> details) {
    return new Handler(kind, owner, method, isStatic, mayThrow, arguments, values, details, origin);
  }
}
