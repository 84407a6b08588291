package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.text.Code;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One function's locals. Those that Luau has no room for live in a table. */
final class Locals {
  /** A try block's closure may capture all of these and all top-level locals: at most 200. */
  static final int MOST = 80;

  private static final int LETTERS = 26;
  private static final String OVERFLOW = "_s";

  private final Map<Integer, Integer> slots = new HashMap<>();
  private final Set<String> scratch = new TreeSet<>();
  private final int parameters;

  /** The parameters are the variables from {@code first} to {@code last}. */
  Locals(int first, int last) {
    IntStream.rangeClosed(first, last).forEach(variable -> slots.put(variable, slots.size()));
    parameters = slots.size();
  }

  /** Locals start with a small letter, and top-level names with a capital. */
  static String name(int slot) {
    return (char) ('a' + slot % LETTERS) + (slot < LETTERS ? "" : Integer.toString(slot / LETTERS));
  }

  static List<Code> parameters(int count) {
    return IntStream.range(0, count).mapToObj(Locals::name).map(Code::name).toList();
  }

  static String parameterList(int count) {
    return IntStream.range(0, count)
        .mapToObj(Locals::name)
        .collect(Collectors.joining(",", "(", ")"));
  }

  Code variable(int index) {
    int slot = slots.computeIfAbsent(index, added -> slots.size());
    return Code.name(slot < MOST ? name(slot) : OVERFLOW + "[" + (slot - MOST + 1) + "]");
  }

  /** Whether a variable is one of Luau's locals, and not in the table. */
  boolean isLocal(int index) {
    return !variable(index).text().startsWith(OVERFLOW);
  }

  /** A local for the compiler's own use; its name starts with an underscore. */
  String scratch(String name) {
    scratch.add(name);
    return name;
  }

  /** The parameter list and the declarations, once the body has been written. */
  String header() {
    boolean overflowingParameters = parameters > MOST;
    String list = parameterList(Math.min(parameters, MOST));
    List<String> declared = new ArrayList<>(scratch);
    IntStream.range(parameters, Math.min(slots.size(), MOST))
        .forEach(slot -> declared.add(name(slot)));
    return (overflowingParameters ? list.replace(")", ",...)") : list)
        + (declared.isEmpty() ? "" : " local " + String.join(",", declared))
        + (slots.size() <= MOST
            ? ""
            : " local " + OVERFLOW + (overflowingParameters ? "={...}" : "={}"));
  }
}
