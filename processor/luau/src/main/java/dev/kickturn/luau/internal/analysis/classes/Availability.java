package dev.kickturn.luau.internal.analysis.classes;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Which parts of the JDK a plugin may use, and what to use instead of the others. */
public final class Availability {
  /** The rest of TeaVM's library is written for a browser, or needs data that is too large. */
  private static final Pattern FROM_TEAVM =
      Pattern.compile(
          "java\\.(lang|lang\\.annotation|math|util|util\\.(function|stream|random"
              + "|concurrent(\\.atomic)?))\\.[A-Z][^.]*"
              + "|java\\.io\\.(Serializable|Closeable|Flushable|(Unchecked)?IOException|EOFException"
              + "|Externalizable|(String|Buffered|CharArray)?(Reader|Writer)|(Filter|Pushback)Reader)"
              + "|java\\.util\\.logging\\.Level"
              + "|org\\.teavm\\.(classlib|interop)\\..*");

  private static final Pattern OVERLAID_OR_NOT_AT_ALL =
      Pattern.compile(
          "java\\.lang\\.(Thread|Runtime|ClassLoader|Package|SecurityManager)(\\$.*)?"
              + "|java\\.util\\.(Timer.*|ServiceLoader|.*ResourceBundle|.*Calendar|Date|.*TimeZone"
              + "|Currency|Properties|WeakHashMap|concurrent\\.(.*Blocking.*|Executor|atomic\\..*Updater))");

  private record Advice(Pattern subject, String text) {
    Advice(String subject, String text) {
      this(Pattern.compile(subject), text);
    }
  }

  private static final List<Advice> ADVICE =
      List.of(
          new Advice(
              "java\\.util\\.concurrent\\.(Concurrent(Linked|Skip|Navigable)|CopyOnWriteArraySet"
                  + "|locks\\.|atomic\\.).*",
              "A plugin has one thread, so it needs no locks. Use a plain field, array or"
                  + " collection."),
          new Advice(
              "java\\.lang\\.ref\\..*|java\\.util\\.WeakHashMap.*",
              "Exported code has no weak references. Use a field or a HashMap, and clear it"
                  + " yourself."),
          new Advice(
              "java\\.lang\\.(Thread|Object\\.(wait|notify)).*|java\\.util\\.(Timer|concurrent\\.).*"
                  + "|kotlin\\.concurrent\\..*|kotlinx\\.coroutines\\..*",
              "A plugin has one thread and must not block it. Use Timers or @OnTick to do things"
                  + " later."),
          new Advice(
              "java\\.(net|nio\\.channels)\\..*|javax\\.net\\..*",
              "The game gives a plugin no sockets. Put the data into the plugin when you build it."),
          new Advice(
              "java\\.(io|nio\\.file)\\..*|java\\.util\\.(Scanner|Properties|prefs\\.).*"
                  + "|java\\.lang\\.Class\\.getResource.*|kotlin\\.io\\..*",
              "The game gives a plugin no files or streams. Keep values in Storage, data in"
                  + " constants, and clips under src/main/clips."),
          new Advice(
              "java\\.lang\\.(reflect\\.|invoke\\.|ClassLoader|Class\\.).*|java\\.util\\.ServiceLoader.*"
                  + "|kotlin\\.(reflect\\.|jvm\\.(internal\\.Reflection\\.|KotlinReflection)).*",
              "Exported code has no reflection on members, and loads no classes. Call the member"
                  + " directly, or pass a lambda."),
          new Advice(
              "java\\.time\\..*|java\\.util\\.(Date|.*Calendar|.*TimeZone).*|kotlin\\.time\\.Clock.*",
              "Use Timers.now() to measure time, in seconds."),
          new Advice(
              "(?s)java\\.util\\.regex: .*",
              "Use ranges such as [a-z], or general categories such as \\p{L}."),
          new Advice(
              "java\\.util\\.Formatter: .*",
              "Formats have no dates, times or hexadecimal floats. Use %d and %f, or Double.toHexString."),
          new Advice(
              "java\\.text[.:].*",
              "Of java.text there are only plain number and message formats. Use String.format to"
                  + " print, and Double.parseDouble to read."),
          new Advice(
              "java\\.lang\\.(Runtime|Process|System\\.(exit|getenv|load)).*",
              "A plugin has no access to the game's process."));

  private Availability() {}

  /** Whether TeaVM's version of a class may be used. */
  static boolean isAvailable(String className) {
    return FROM_TEAVM.matcher(className).matches()
        && !OVERLAID_OR_NOT_AT_ALL.matcher(className).matches();
  }

  /**
   * Whether a class of a library counts as missing. Kotlin throws this error wherever it would need
   * reflection, so such code fails the export and not the game.
   */
  static boolean isWithheld(String className) {
    return className.equals("kotlin.jvm.KotlinReflectionNotSupportedError");
  }

  /** What to do about a class, or a member given as {@code class.name}. */
  public static Optional<String> advice(String subject) {
    return ADVICE.stream()
        .filter(advice -> advice.subject().matcher(subject).matches())
        .map(Advice::text)
        .findFirst();
  }
}
