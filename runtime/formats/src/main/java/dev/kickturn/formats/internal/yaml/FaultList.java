package dev.kickturn.formats.internal.yaml;

import dev.kickturn.formats.InvalidInputException;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lets a reader carry on past a fault, so that all of a file's mistakes are told in one run. */
public final class FaultList {
  private static final int MOST = 50;
  private static final Pattern LINE = Pattern.compile(":(\\d{1,9}): ");

  private final Set<List<String>> faults = new LinkedHashSet<>();

  /** What a part of the file says, or after a fault in it the stand-in. */
  public <T extends @Nullable Object> T or(T standIn, Supplier<T> read) {
    try {
      return read.get();
    } catch (InvalidInputException e) {
      add(e);
      return standIn;
    }
  }

  /** Whether a part of the file was without fault. */
  public boolean passes(Runnable check) {
    return or(
        false,
        () -> {
          check.run();
          return true;
        });
  }

  public void add(InvalidInputException fault) {
    if (faults.size() < MOST) {
      faults.add(fault.lines());
    }
  }

  /** Adds a fault for each key that is not one of these. Returns whether there was none. */
  public boolean allowOnly(YamlMap map, Collection<String> keys) {
    List<InvalidInputException> unknown = map.faultsBeyond(keys).limit(MOST).toList();
    unknown.forEach(this::add);
    return unknown.isEmpty();
  }

  public int count() {
    return faults.size();
  }

  /** In the order of their lines. Call it before what needs all parts to be right. */
  public void throwIfAny() {
    if (!faults.isEmpty()) {
      throw InvalidInputException.ofLines(
          faults.stream()
              .sorted(Comparator.comparingInt(FaultList::lineOf))
              .flatMap(List::stream)
              .toList());
    }
  }

  private static int lineOf(List<String> fault) {
    Matcher line = LINE.matcher(fault.get(0));
    return line.find() ? Integer.parseInt(line.group(1)) : 0;
  }
}
