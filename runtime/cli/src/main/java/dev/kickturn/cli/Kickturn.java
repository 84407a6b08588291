package dev.kickturn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.host.luau.LuauUnavailableException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** {@code java -jar kickturn.jar}. */
@Command(
    name = "kickturn",
    description = "Checks clips, and plays ReSkate animation plugins without the game.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Kickturn.Version.class,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:fine",
      "1:the input is at fault, or Luau cannot run here",
      "2:the call is at fault"
    },
    subcommands = {
      CheckCommand.class,
      InfoCommand.class,
      SampleCommand.class,
      BakeCommand.class,
      ImportCommand.class,
      RunCommand.class,
      PreviewCommand.class
    })
public final class Kickturn {
  static final int FINE = 0;
  static final int BAD_INPUT = 1;

  private Kickturn() {}

  public static void main(String[] arguments) {
    System.exit(run(writer(System.out, "stdout"), writer(System.err, "stderr"), arguments));
  }

  /** The JVM names a terminal's encoding. What goes to a file or a pipe is UTF-8 in any locale. */
  private static PrintWriter writer(PrintStream stream, String name) {
    String terminal = System.getProperty("sun." + name + ".encoding");
    boolean known = terminal != null && Charset.isSupported(terminal);
    return new PrintWriter(stream, true, known ? Charset.forName(terminal) : UTF_8);
  }

  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    return new CommandLine(new Kickturn())
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler(
            (exception, command, parsed) -> {
              if (exception instanceof InvalidInputException fault) {
                fault.lines().forEach(err::println);
                return BAD_INPUT;
              }
              if (exception instanceof LuauUnavailableException) {
                err.println(exception.getMessage());
                return BAD_INPUT;
              }
              throw exception;
            })
        .execute(arguments);
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Kickturn.class.getPackage().getImplementationVersion();
      return new String[] {"kickturn " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
