package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.emit.Symbols.Definition;
import dev.kickturn.luau.internal.emit.Symbols.Section;
import dev.kickturn.luau.internal.ir.JavaNames;
import dev.kickturn.luau.internal.ir.Origin;
import dev.kickturn.luau.internal.ir.Place;
import dev.kickturn.luau.internal.ir.SourceLines;
import dev.kickturn.luau.internal.syntax.Rewriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The order of the file: the author's functions first, by source file and line. */
final class Outline {
  private final Analysis analysis;
  private final Map<String, String> files = new HashMap<>();

  /**
   * A definition and its headings.
   *
   * @param origin null for all but the functions of classes
   * @param file the author's source file, or a library's class; empty for neither
   */
  record Entry(Definition definition, @Nullable Origin origin, String file, int line) {
    Section section() {
      return definition.home().section();
    }

    String part() {
      return origin == null ? title(section()) : title(origin);
    }
  }

  Outline(Analysis analysis) {
    this.analysis = analysis;
  }

  /** All but the functions keep their order, since they run as they are defined. */
  List<Entry> arrange(List<Definition> definitions) {
    return definitions.stream()
        .map(this::entry)
        .sorted(
            Comparator.comparing(Entry::section)
                .thenComparing(Entry::origin, Comparator.nullsLast(Comparator.naturalOrder()))
                .thenComparing(Entry::file)
                .thenComparing(Entry::line))
        .toList();
  }

  private Entry entry(Definition definition) {
    Section section = definition.home().section();
    String owner = definition.home().owner();
    if (section != Section.FUNCTIONS || owner.equals(Definitions.RUNTIME)) {
      return new Entry(definition, null, "", 0);
    }
    Origin origin = analysis.originOf(owner);
    String outer = JavaNames.topLevelClass(owner);
    String file = origin == Origin.OWN ? files.computeIfAbsent(outer, this::fileOf) : outer;
    Place first = firstPlace(definition);
    return new Entry(definition, origin, file, first == null ? 0 : first.getLine());
  }

  private String fileOf(String className) {
    return analysis.findType(className).flatMap(SourceLines::fileOf).orElse(className);
  }

  private static @Nullable Place firstPlace(Definition definition) {
    List<Place> places = new ArrayList<>();
    new Rewriter() {
      @Override
      public @Nullable Place place(@Nullable Place place) {
        if (place != null) {
          places.add(place.outermost());
        }
        return place;
      }
    }.expression(definition.value());
    return places.stream().min(Comparator.comparing(Place::getLine)).orElse(null);
  }

  private static String title(Origin origin) {
    return switch (origin) {
      case OWN -> "The plugin's own code";
      case GENERATED -> "Written by Kickturn from the plugin's annotations";
      case DEPENDENCY -> "The plugin's libraries";
      case API -> "Kickturn's API";
      case STANDARD -> "The class libraries of Java and Kotlin";
    };
  }

  private static String title(Section section) {
    return switch (section) {
      case FUNCTIONS, RUNTIME_VALUES -> Definitions.RUNTIME;
      case CLASSES -> "Classes, as class(parent, methods, fields, description)";
      case STATIC_FIELDS -> "Static fields";
    };
  }
}
