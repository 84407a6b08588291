package dev.kickturn.classlib.internal.java.util.regex;

import dev.kickturn.classlib.internal.regex.Op;
import dev.kickturn.classlib.internal.text.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Matcher. It reads its text when it is made or reset. */
public final class KMatcher implements KMatchResult {
  private final KPattern pattern;
  private CharSequence input;
  private String text;
  private Machine machine;

  /** Where the match starts, or -1 if there is none. */
  private int first = -1;

  /** Where the latest match ended, or -1 if there has been none. */
  private int last = -1;

  private int appended;
  private boolean canTakeShortcut;

  /** Sets {@link #last} and {@link #appended}, after a shortcut has replaced all at once. */
  private @Nullable Runnable unfinished;

  KMatcher(KPattern pattern, CharSequence input) {
    this.pattern = pattern;
    this.input = input;
    text = input.toString();
    machine = new Machine(pattern.code, text);
    canTakeShortcut = pattern.shortcut != null && pattern.shortcut.canSearch(text);
  }

  private KMatcher(KMatcher match) {
    this(match.pattern, "");
    text = match.text;
    first = match.first;
    System.arraycopy(match.machine.registers, 0, machine.registers, 0, machine.registers.length);
  }

  public static String quoteReplacement(String literal) {
    return literal.replace("\\", "\\\\").replace("$", "\\$");
  }

  public KPattern pattern() {
    return pattern;
  }

  public KMatcher reset() {
    return reset(input);
  }

  public KMatcher reset(CharSequence newInput) {
    input = newInput;
    if (!text.equals(input.toString())) {
      Machine old = machine;
      text = input.toString();
      machine = new Machine(pattern.code, text);
      machine.anchoring = old.anchoring;
      machine.transparent = old.transparent;
    }
    machine.from = 0;
    machine.to = text.length();
    first = -1;
    last = -1;
    appended = 0;
    unfinished = null;
    canTakeShortcut = pattern.shortcut != null && pattern.shortcut.canSearch(text);
    return this;
  }

  public KMatcher region(int from, int to) {
    reset();
    if (from < 0 || from > text.length()) {
      throw new IndexOutOfBoundsException("start");
    } else if (to < from || to > text.length()) {
      throw new IndexOutOfBoundsException(to < 0 || to > from ? "end" : "start > end");
    }
    machine.from = from;
    machine.to = to;
    canTakeShortcut = false;
    return this;
  }

  public int regionStart() {
    return machine.from;
  }

  public int regionEnd() {
    return machine.to;
  }

  public KMatcher useAnchoringBounds(boolean anchoring) {
    machine.anchoring = anchoring;
    return this;
  }

  public KMatcher useTransparentBounds(boolean transparent) {
    machine.transparent = transparent;
    return this;
  }

  public boolean matches() {
    return search(machine.from, machine.from, machine.to);
  }

  public boolean lookingAt() {
    return search(machine.from, machine.from, Machine.ANYWHERE);
  }

  public boolean find() {
    catchUp();
    int from = last < 0 ? machine.from : last == first ? last + 1 : last;
    return from <= machine.to && search(from, machine.to, Machine.ANYWHERE);
  }

  public boolean find(int from) {
    reset();
    if (from < 0 || from > text.length()) {
      throw new IndexOutOfBoundsException("Illegal start index");
    }
    return search(from, machine.to, Machine.ANYWHERE);
  }

  public KMatchResult toMatchResult() {
    return new KMatcher(this);
  }

  public Stream<KMatchResult> results() {
    List<KMatchResult> results = new ArrayList<>();
    while (find()) {
      results.add(toMatchResult());
    }
    return results.stream();
  }

  @Override
  public int groupCount() {
    return pattern.code[1];
  }

  @Override
  public int start() {
    return start(0);
  }

  @Override
  public int start(int group) {
    return machine.registers[registerOf(group, "No match available")];
  }

  public int start(String name) {
    return start(named(name));
  }

  @Override
  public int end() {
    return end(0);
  }

  @Override
  public int end(int group) {
    return machine.registers[registerOf(group, "No match available") + 1];
  }

  public int end(String name) {
    return end(named(name));
  }

  @Override
  public @Nullable String group() {
    return group(0);
  }

  @Override
  public @Nullable String group(int group) {
    int start = machine.registers[registerOf(group, "No match found")];
    return start < 0 ? null : Strings.slice(text, start, end(group));
  }

  public @Nullable String group(String name) {
    return group(named(name));
  }

  public KMatcher appendReplacement(StringBuilder target, String replacement) {
    target.append(upToEndOfMatch(replacement));
    return this;
  }

  public KMatcher appendReplacement(StringBuffer target, String replacement) {
    target.append(upToEndOfMatch(replacement));
    return this;
  }

  public StringBuilder appendTail(StringBuilder target) {
    return target.append(tail());
  }

  public StringBuffer appendTail(StringBuffer target) {
    return target.append(tail());
  }

  public String replaceAll(String replacement) {
    reset();
    String quick = pattern.shortcut == null ? null : pattern.shortcut.replaceAll(text, replacement);
    if (quick != null) {
      unfinished =
          () -> {
            unfinished = null;
            while (find()) {
              appended = last;
            }
          };
      return quick;
    }
    StringBuilder result = new StringBuilder();
    while (find()) {
      appendReplacement(result, replacement);
    }
    return appendTail(result).toString();
  }

  public String replaceAll(Function<KMatchResult, String> replacer) {
    StringBuilder result = new StringBuilder();
    reset();
    while (find()) {
      appendReplacement(result, replacer.apply(this));
    }
    return appendTail(result).toString();
  }

  public String replaceFirst(String replacement) {
    return reset().find() ? upToEndOfMatch(replacement) + text.substring(last) : text;
  }

  public String replaceFirst(Function<KMatchResult, String> replacer) {
    return reset().find() ? upToEndOfMatch(replacer.apply(this)) + text.substring(last) : text;
  }

  private String upToEndOfMatch(String replacement) {
    String piece = text.substring(appended, start()) + Replacements.expand(replacement, this);
    appended = last;
    return piece;
  }

  private String tail() {
    catchUp();
    return text.substring(appended);
  }

  private void catchUp() {
    if (unfinished != null) {
      unfinished.run();
    }
  }

  private boolean search(int firstStart, int lastStart, int end) {
    catchUp();
    machine.lastMatch = last < 0 ? firstStart : last;
    Shortcut shortcut = pattern.shortcut;
    boolean found =
        (shortcut != null && canTakeShortcut)
            ? shortcut.search(
                text,
                firstStart,
                firstStart == lastStart,
                end != Machine.ANYWHERE,
                machine.registers)
            : machine.search(firstStart, lastStart, end);
    first = found ? machine.registers[0] : -1;
    last = found ? machine.registers[1] : last;
    return found;
  }

  private int registerOf(int group, String ifNoMatch) {
    if (first < 0) {
      throw new IllegalStateException(ifNoMatch);
    } else if (group < 0 || group > groupCount()) {
      throw new IndexOutOfBoundsException("No group " + group);
    }
    return group * Op.REGISTERS;
  }

  private int named(String name) {
    registerOf(0, "No match found");
    int group = pattern.groupNamed(name);
    if (group < 0) {
      throw new IllegalArgumentException("No group with name <" + name + ">");
    }
    return group;
  }
}
