package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Name;
import dev.kickturn.luau.internal.syntax.Name.Kind;
import dev.kickturn.luau.internal.syntax.Rewriter;
import dev.kickturn.luau.internal.syntax.Spelling;
import dev.kickturn.luau.internal.syntax.Statement;
import dev.kickturn.luau.internal.syntax.Template;
import dev.kickturn.luau.internal.syntax.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Spells the symbols and members. The most used symbols are locals, and the rest lie in a table.
 */
final class TopLevelNames {
  private static final int MOST_LOCALS = 195 - Locals.MOST - 6;
  private static final String CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String CHARACTERS = CAPITALS + "abcdefghijklmnopqrstuvwxyz0123456789";

  /** What the runtime keeps in any object. */
  private static final Set<String> OF_OBJECTS = Words.words("info hash");

  /** A method or a flag is also looked for in strings, arrays and the descriptions of classes. */
  private static final Set<String> OF_OTHER_VALUES =
      Words.words(
          "byte char find format gmatch gsub len lower match pack packsize rep reverse split sub"
              + " unpack upper n array fields interfaces isInterface item members name parent"
              + " values zero");

  /** In the order of first use, so that the author's names have the first choice. */
  private final Map<Name, Integer> uses = new LinkedHashMap<>();

  private final Map<Name, String> spellings = new HashMap<>();
  private final Name overflow = new Name.Chosen(Kind.TOP_LEVEL, "top");
  private final Set<Name> locals = new LinkedHashSet<>(List.of(overflow));
  private final boolean minify;

  TopLevelNames(List<Statement> file, boolean minify) {
    this.minify = minify;
    uses.put(overflow, Integer.MAX_VALUE);
    Rewriter.showingNames(name -> uses.merge(name, 1, Integer::sum)).block(file);
    Set<Name> mostUsed = Set.copyOf(mostUsedFirst(Kind.TOP_LEVEL).limit(MOST_LOCALS).toList());
    uses.keySet().stream().filter(mostUsed::contains).forEach(locals::add);
    if (minify) {
      spellShortly(mostUsedFirst(Kind.TOP_LEVEL).toList());
      spellShortly(mostUsedFirst(Kind.FIELD, Kind.IN_METATABLE).toList());
    } else {
      spellAsHinted(Kind.TOP_LEVEL, new HashSet<>(), Words::isReserved);
      Set<String> keys = new HashSet<>(OF_OBJECTS);
      spellAsHinted(Kind.IN_METATABLE, keys, OF_OTHER_VALUES::contains);
      spellAsHinted(Kind.FIELD, keys, word -> false);
    }
  }

  Spelling spelling() {
    return new Spelling(spellings, minify);
  }

  List<Statement> declarations() {
    return List.of(
        new Statement.Local(List.of(overflow), List.of(Template.fill("{}"))),
        new Statement.Local(locals.stream().skip(1).toList(), List.of()));
  }

  /** With each symbol that is no local looked up in the table. */
  List<Statement> reachable(List<Statement> statements) {
    return new Rewriter() {
      @Override
      public Expression expression(Expression expression) {
        return expression instanceof Expression.Variable variable
                && variable.name().is(Kind.TOP_LEVEL)
                && !locals.contains(variable.name())
            ? new Expression.Field(new Expression.Variable(overflow), variable.name(), null)
            : expression.withParts(this);
      }
    }.block(statements);
  }

  private Stream<Name> mostUsedFirst(Kind... kinds) {
    return uses.entrySet().stream()
        .filter(entry -> Stream.of(kinds).anyMatch(entry.getKey()::is))
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey);
  }

  /** A field that is named like a method gets an underscore, and any other clash a number. */
  private void spellAsHinted(Kind kind, Set<String> taken, Predicate<String> isReserved) {
    for (Name name : uses.keySet()) {
      if (name instanceof Name.Chosen chosen && chosen.kind() == kind) {
        String hint = chosen.hint();
        String word =
            Words.nearest(
                kind == Kind.FIELD && taken.contains(hint) ? "_" + hint : hint,
                isReserved.or(taken::contains));
        taken.add(word);
        spellings.put(name, word);
      }
    }
  }

  private void spellShortly(List<Name> names) {
    for (int rank = 0; rank < names.size(); rank++) {
      spellings.put(names.get(rank), shortName(rank));
    }
  }

  /** It starts with a capital, unlike locals, keywords, and the runtime's and strings' members. */
  private static String shortName(int rank) {
    int letters = CAPITALS.length();
    return rank < letters
        ? CAPITALS.substring(rank, rank + 1)
        : shortName((rank - letters) / CHARACTERS.length())
            + CHARACTERS.charAt((rank - letters) % CHARACTERS.length());
  }
}
