package dev.kickturn.cli;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.LuauUnavailableException;
import dev.kickturn.host.PluginStuckException;
import java.io.PrintWriter;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** {@code java -jar kickturn.jar}. */
@Command(
    name = "kickturn",
    description = "Makes and checks clips, and plays ReSkate plugins without the game.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Kickturn.Version.class,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:fine",
      "1:a file is at fault, memory ran out, or Luau cannot run here",
      "2:the call is at fault"
    },
    subcommands = {
      CheckCommand.class,
      InfoCommand.class,
      SampleCommand.class,
      BakeCommand.class,
      ImportCommand.class,
      ExportCommand.class,
      RunCommand.class,
      PreviewCommand.class,
      DevCommand.class,
      CommandLine.HelpCommand.class
    })
public final class Kickturn {
  static final int FINE = 0;
  static final int BAD_INPUT = 1;
  static final int BAD_CALL = 2;

  private Kickturn() {}

  public static void main(String[] arguments) {
    PrintWriter out = Terminal.writer(System.out, "stdout");
    System.exit(run(out, Terminal.writer(System.err, "stderr"), arguments));
  }

  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    try {
      return new CommandLine(new Kickturn())
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .registerConverter(double.class, Kickturn::number)
          .registerConverter(Double.class, Kickturn::number)
          .setParameterExceptionHandler((mistake, words) -> refuseCall(mistake))
          .setExecutionExceptionHandler((failure, command, parsed) -> refuseInput(failure, err))
          .execute(arguments);
    } catch (OutOfMemoryError e) {
      err.println(
          "Memory ran out: Java has %s here. Give it more, as in `java -Xmx4g -jar kickturn.jar`, or use smaller files."
              .formatted(Text.size(Runtime.getRuntime().maxMemory())));
      return BAD_INPUT;
    }
  }

  private static double number(String word) {
    if (!word.matches("[-+]?((\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?|Infinity)")) {
      throw new TypeConversionException(Text.quote(word) + " is not a number, like 2 or 0.5");
    }
    return Double.parseDouble(word);
  }

  /** The whole usage would bury the cause, so it follows only where no command was named. */
  private static int refuseCall(ParameterException mistake) {
    CommandLine command = mistake.getCommandLine();
    PrintWriter err = command.getErr();
    err.println(mistake.getMessage());
    if (!UnmatchedArgumentException.printSuggestions(mistake, err) && command.getParent() == null) {
      command.usage(err);
    } else {
      err.println("See `" + command.getCommandSpec().qualifiedName() + " --help`.");
    }
    return BAD_CALL;
  }

  /** Anything else is a bug in Kickturn, and keeps its stack trace. */
  private static int refuseInput(Exception failure, PrintWriter err) throws Exception {
    if (failure instanceof InvalidInputException
        || failure instanceof LuauUnavailableException
        || failure instanceof PluginStuckException) {
      String.valueOf(failure.getMessage()).lines().forEach(err::println);
      return BAD_INPUT;
    }
    throw failure;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Kickturn.class.getPackage().getImplementationVersion();
      return new String[] {"kickturn " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
