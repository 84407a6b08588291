package dev.kickturn.luau.internal.random;

import static java.util.Comparator.naturalOrder;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Interfaces with default methods, and classes in two packages that extend each other. They all use
 * the same few method names with any access that Java allows, so each call shows which is selected.
 */
final class Hierarchy {
  private static final int INTERFACES = 5;
  private static final int CLASSES = 6;

  /** From the narrowest. */
  private enum Access {
    PRIVATE("private "),
    PACKAGE(""),
    PROTECTED("protected "),
    PUBLIC("public ");

    final String modifier;

    Access(String modifier) {
      this.modifier = modifier;
    }
  }

  /** Each as often as a method should ask for it. A narrow one leaves the most choice below. */
  private static final List<Access> ACCESSES =
      List.of(
          Access.PRIVATE,
          Access.PRIVATE,
          Access.PACKAGE,
          Access.PACKAGE,
          Access.PACKAGE,
          Access.PROTECTED,
          Access.PUBLIC);

  private record Member(Kind owner, String name, Access access, boolean isAbstract) {}

  /** A class or an interface. */
  private static final class Kind {
    final String home;
    final String name;
    final boolean isInterface;
    final List<Kind> parents = new ArrayList<>();
    final List<Member> members = new ArrayList<>();

    Kind(String home, String name, boolean isInterface) {
      this.home = home;
      this.name = name;
      this.isInterface = isInterface;
    }

    Stream<Kind> above() {
      return parents.stream().flatMap(it -> Stream.concat(Stream.of(it), it.above())).distinct();
    }

    Stream<Member> declared(String method) {
      return members.stream().filter(member -> member.name().equals(method));
    }

    @Override
    public String toString() {
      return home + "." + name;
    }
  }

  private final Dice dice;

  /** Interfaces have only the first two, so the others are free to have any access. */
  private final List<String> methods;

  private final List<Kind> kinds = new ArrayList<>();
  private final List<String> sources = new ArrayList<>();

  /** The suffix keeps its names apart from those of other programs. */
  Hierarchy(Dice dice, String suffix) {
    this.dice = dice;
    methods = Stream.of("spin", "flip", "grab", "slide").map(name -> name + suffix).toList();
    for (int i = 0; i < INTERFACES + CLASSES; i++) {
      boolean isInterface = i < INTERFACES;
      String name = (isInterface ? "Face" : "Body") + i + "of" + suffix;
      add(new Kind(dice.word("park street"), name, isInterface));
    }
  }

  List<String> sources() {
    return sources;
  }

  /** Statements that hand an object of each class to the code of each of its types. */
  String calls() {
    return kinds.stream()
        .filter(kind -> !kind.isInterface)
        .flatMap(
            made ->
                Stream.concat(Stream.of(made), made.above())
                    .map(seen -> "System.out.println(%s.call(new %s()));\n".formatted(seen, made)))
        .collect(Collectors.joining());
  }

  private void add(Kind kind) {
    List<Kind> classes = kinds.stream().filter(it -> !it.isInterface).toList();
    String header = kind.isInterface ? "interface " + kind.name : "class " + kind.name;
    if (!classes.isEmpty()) {
      kind.parents.add(dice.oneIn(3) ? dice.pick(classes) : classes.get(classes.size() - 1));
      header += " extends " + kind.parents.get(0);
    }
    List<Kind> faces =
        kinds.stream()
            .filter(it -> it.isInterface && dice.oneIn(kind.isInterface ? 2 : 7))
            .toList();
    kind.parents.addAll(faces);
    if (!faces.isEmpty()) {
      header += kind.isInterface ? " extends " : " implements ";
      header += faces.stream().map(Kind::toString).collect(Collectors.joining(", "));
    }
    String body = methods.stream().map(it -> method(kind, it)).collect(Collectors.joining());
    String calls =
        methods.stream()
            .filter(it -> kind.declared(it).findAny().isPresent() || !inherited(kind, it).isEmpty())
            .map(it -> " + \" \" + " + call(it))
            .collect(Collectors.joining());
    sources.add(
        "package %s;\npublic %s {\n%spublic static String call(%s it) { return \">\"%s; }\n}\n"
            .formatted(kind.home, header, body, kind.name, calls));
    kinds.add(kind);
  }

  private String call(String method) {
    return dice.oneIn(4)
        ? "((java.util.function.Supplier<String>) it::%s).get()".formatted(method)
        : "it.%s()".formatted(method);
  }

  /** Empty if the type does without it. */
  private String method(Kind kind, String name) {
    List<Member> offers = offers(kind, name);
    if ((kind.isInterface && methods.indexOf(name) > 1)
        || (needsNone(kind, name) && dice.oneIn(2))) {
      return "";
    }
    if (kind.isInterface && dice.oneIn(5)) {
      kind.members.add(new Member(kind, name, Access.PUBLIC, true));
      return "String " + name + "();\n";
    }
    Access narrowest =
        kind.isInterface || !offers.isEmpty()
            ? Access.PUBLIC
            : overridden(kind, name).map(Member::access).max(naturalOrder()).orElse(Access.PRIVATE);
    Access access = Collections.max(List.of(narrowest, dice.pick(ACCESSES)));
    kind.members.add(new Member(kind, name, access, false));
    return "%sString %s() { return \"%s\"%s; }\n"
        .formatted(
            kind.isInterface ? "default " : access.modifier,
            name,
            kind.name.replaceFirst("of.*", ""),
            superCall(kind, name));
  }

  /** javac lets a default fill in for a superclass's hidden method, but the JVM does not. */
  private static boolean needsNone(Kind kind, String name) {
    List<Member> offers = offers(kind, name);
    return offers.isEmpty()
        || kind.above()
            .filter(it -> !it.isInterface)
            .flatMap(it -> it.declared(name))
            .findFirst()
            .map(nearest -> nearest.access() == Access.PUBLIC)
            .orElse(offers.size() == 1 && (kind.isInterface || !offers.get(0).isAbstract()));
  }

  /** An interface may be named only if nothing else that the type inherits overrides it. */
  private String superCall(Kind kind, String name) {
    List<String> targets = new ArrayList<>(List.of(""));
    for (Kind parent : kind.parents) {
      List<Member> found = parent.declared(name).toList();
      found = found.isEmpty() ? inherited(parent, name) : found;
      if (found.isEmpty() || found.get(0).isAbstract()) {
        continue;
      }
      if (!parent.isInterface && inherited(kind, name).contains(found.get(0))) {
        targets.add(" + super." + name + "()");
      } else if (parent.isInterface
          && offers(kind, name).contains(found.get(0))
          && inherited(kind, name).stream().allMatch(it -> it.owner().isInterface)
          && kind.parents.stream().flatMap(Kind::above).noneMatch(parent::equals)) {
        targets.add(" + " + parent + ".super." + name + "()");
      }
    }
    return dice.pick(targets);
  }

  /** The method that it gets from its superclass, or else those that its interfaces offer. */
  private static List<Member> inherited(Kind kind, String name) {
    Set<String> homes = new HashSet<>(Set.of(kind.home));
    for (Kind parent : kind.above().filter(it -> !it.isInterface).toList()) {
      homes.add(parent.home);
      for (Member member : parent.declared(name).toList()) {
        boolean isPassedOn =
            member.access() == Access.PACKAGE
                ? homes.size() == 1
                : member.access() != Access.PRIVATE;
        return isPassedOn ? List.of(member) : offers(kind, name);
      }
    }
    return offers(kind, name);
  }

  /** Those of its interfaces that none of the others overrides. */
  private static List<Member> offers(Kind kind, String name) {
    List<Member> all =
        kind.above().filter(it -> it.isInterface).flatMap(it -> it.declared(name)).toList();
    return all.stream()
        .filter(
            it -> all.stream().flatMap(low -> low.owner().above()).noneMatch(it.owner()::equals))
        .toList();
  }

  /** A package's method is overridden from that package even across a class of another. */
  private static Stream<Member> overridden(Kind kind, String name) {
    return kind.above()
        .flatMap(it -> it.declared(name))
        .filter(it -> it.access() != Access.PACKAGE || it.owner().home.equals(kind.home));
  }
}
