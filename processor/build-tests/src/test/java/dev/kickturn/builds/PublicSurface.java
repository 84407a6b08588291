package dev.kickturn.builds;

import dev.kickturn.cli.Kickturn;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import picocli.CommandLine;

/** All that a user's program, POM or script can name, a line for each. */
final class PublicSurface {
  /** Maven and JMH need these to be public. The goals are listed by their names instead. */
  private static final Pattern NOT_FOR_USERS =
      Pattern.compile(
          ".*/internal/.*|.*_Binding\\b.*|dev/kickturn/(maven|benchmarks)/.*|.*\\$[\\d$].*");

  private static final Pattern TYPE = Pattern.compile("(?ms)^(\\w[^\\n]*) \\{$(.*?)^}$");
  private static final Pattern TYPE_NAME = Pattern.compile("(?:class|interface) ([\\w.$]+)");

  private PublicSurface() {}

  /** Each type with its members under it, as javap gives them. */
  static List<String> classes() throws Exception {
    List<String> arguments = new ArrayList<>(List.of("-protected", "-constants"));
    for (String module : Checkout.sdkModules()) {
      Path classes = Checkout.ROOT.resolve(module).resolve("target/classes");
      // Nobody compiles against a plugin, whose generated classes have to be public.
      if (!Files.exists(classes.resolve("plugin.yaml"))) {
        arguments.addAll(classFiles(classes));
      }
    }
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    if (ToolProvider.findFirst("javap")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new))
        != 0) {
      throw new AssertionError(listing);
    }
    List<String> lines = new ArrayList<>();
    List<String> hidden = new ArrayList<>();
    TYPE.matcher(listing.toString().replace("\r", "").replaceAll("Compiled from .*\n", ""))
        .results()
        .forEach(type -> addType(type.group(1), type.group(2), lines, hidden));
    return lines;
  }

  /** Each goal, and the properties that it takes. */
  static List<String> goals() throws Exception {
    Xml descriptor = Xml.at("processor/maven-plugin/target/classes/META-INF/maven/plugin.xml");
    List<String> lines = new ArrayList<>();
    for (String goal : descriptor.select("//mojo/goal")) {
      lines.add("mvn kickturn:" + goal);
      descriptor.select("//mojo[goal = '" + goal + "']/configuration/*").stream()
          .filter(property -> property.startsWith("${kickturn."))
          .forEach(property -> lines.add("mvn kickturn:" + goal + " " + property));
    }
    return lines;
  }

  /** Each command, and its flags. */
  static List<String> commands() {
    List<String> lines = new ArrayList<>();
    for (CommandLine command : new CommandLine(Kickturn.class).getSubcommands().values()) {
      String call = "kickturn " + command.getCommandName();
      lines.add(call);
      command.getCommandSpec().optionsMap().keySet().forEach(flag -> lines.add(call + " " + flag));
    }
    return lines;
  }

  private static void addType(String head, String body, List<String> lines, List<String> hidden) {
    String name = TYPE_NAME.matcher(head).results().findFirst().orElseThrow().group(1);
    if (!head.startsWith("public ") || hidden.stream().anyMatch(name::startsWith)) {
      hidden.add(name + "$");
      return;
    }
    lines.add(name + ": " + head);
    // Kotlin's accessors are public only to the JVM.
    body.strip()
        .lines()
        .filter(member -> !member.contains(" access$"))
        .forEach(member -> lines.add(name + ": " + member.strip()));
  }

  /** A class comes before those that are nested in it. */
  private static List<String> classFiles(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .map(file -> folder.relativize(file).toString().replace('\\', '/'))
          .filter(path -> path.endsWith(".class") && !NOT_FOR_USERS.matcher(path).matches())
          .map(path -> path.replace(".class", ""))
          .sorted()
          .map(name -> folder.resolve(name + ".class").toString())
          .toList();
    }
  }
}
