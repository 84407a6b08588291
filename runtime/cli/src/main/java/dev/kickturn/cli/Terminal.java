package dev.kickturn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;

/** A terminal gets its own encoding. What goes to a file or a pipe is UTF-8 in any locale. */
final class Terminal {
  private Terminal() {}

  /** The name is {@code stdout} or {@code stderr}. */
  static PrintWriter writer(PrintStream stream, String name) {
    // Up to Java 18 this is set just for a terminal. Its successor is set for a file too.
    String encoding = System.getProperty("sun." + name + ".encoding");
    if (encoding == null && isInteractive()) {
      encoding = System.getProperty(name + ".encoding");
    }
    boolean known = encoding != null && Charset.isSupported(encoding);
    return new PrintWriter(stream, true, known ? Charset.forName(encoding) : UTF_8);
  }

  /** From Java 22 there may be a console without a terminal, and a new method tells. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isInteractive() {
    Console console = System.console();
    try {
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }
}
