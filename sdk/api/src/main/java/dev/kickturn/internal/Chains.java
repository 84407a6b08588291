package dev.kickturn.internal;

import java.util.ArrayList;
import java.util.List;

/** Builds lists of candidates for the rules of sequences. */
public final class Chains {
  private Chains() {}

  /** Each name with the suffix and then without, such as {@code run_left, run, walk_left, walk}. */
  public static List<String> preferring(String suffix, String... names) {
    List<String> chain = new ArrayList<>();
    for (String name : names) {
      if (!suffix.isEmpty()) {
        chain.add(name + suffix);
      }
      chain.add(name);
    }
    return chain;
  }
}
