package dev.kickturn.luau.internal.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** How each name is printed. A local gets its spelling when it is declared, and hides nothing. */
public final class Spelling {
  private static final int LETTERS = 26;

  private final boolean minify;
  private final Map<Name, String> spellings;
  private final Set<String> visible = new HashSet<>();
  private final Deque<String> locals = new ArrayDeque<>();

  /** The map has every chosen name but the locals. Minified, none starts with a small letter. */
  public Spelling(Map<Name, String> spellings, boolean minify) {
    this.minify = minify;
    this.spellings = new HashMap<>(spellings);
    spellings.forEach(
        (name, word) -> {
          if (name.is(Name.Kind.TOP_LEVEL)) {
            visible.add(word);
          }
        });
  }

  String of(Name name) {
    return name instanceof Name.Fixed fixed
        ? fixed.text()
        : Objects.requireNonNull(spellings.get(name), () -> ((Name.Chosen) name).hint());
  }

  String declare(Name name) {
    if (name instanceof Name.Chosen local && local.kind() == Name.Kind.LOCAL) {
      String word =
          minify
              ? shortName(locals.size())
              : Words.nearest(local.hint(), it -> visible.contains(it) || Words.isReserved(it));
      spellings.put(name, word);
      visible.add(word);
      locals.push(word);
    }
    return of(name);
  }

  /** The locals that the part declares end with it. */
  void scoped(Runnable part) {
    int outer = locals.size();
    part.run();
    while (locals.size() > outer) {
      visible.remove(locals.pop());
    }
  }

  private static String shortName(int slot) {
    return (char) ('a' + slot % LETTERS) + (slot < LETTERS ? "" : Integer.toString(slot / LETTERS));
  }
}
