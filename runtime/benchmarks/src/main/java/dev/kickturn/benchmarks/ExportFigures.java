package dev.kickturn.benchmarks;

import dev.kickturn.engine.Motion;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.vm.internal.LuauScripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Prints the size and speed of exported Luau. Run it in the checkout, after a build. */
public final class ExportFigures {
  private static final Path SAMPLES = Path.of("sample-plugins");

  private static final int LAYER_FRAMES = 61;

  /** What {@code package.read} gives. */
  private final Map<String, byte[]> files = new TreeMap<>();

  private final Path scratch;
  private final LuauScripts luau;

  private ExportFigures(Path scratch, LuauScripts luau) {
    this.scratch = scratch;
    this.luau = luau;
  }

  public static void main(String[] arguments) throws IOException {
    Path scratch = Scratch.create();
    try (LuauScripts luau = new LuauScripts(Duration.ofMinutes(5))) {
      ExportFigures figures = new ExportFigures(scratch, luau);
      figures.printSizes();
      figures.printRatio("a tick handler with a list of records", "Speedometer");
      figures.printRatio("a tick handler with a list of boxed doubles", "Average");
      figures.printRatio("building strings", "Scoreboard");
      figures.printAnimatorRatio();
      figures.printFirstCalls();
    } finally {
      Scratch.delete(scratch);
    }
  }

  private void printSizes() throws IOException {
    String stylish =
        Subject.export(scratch, "Stylish", "kickflip.fas", "big_kickflip.fas", "wave.fas");
    System.out.println(
        "size, a plugin of two tricks and three handlers: " + Text.size(stylish.length()));
    try (Stream<Path> all = Files.walk(SAMPLES)) {
      List<Path> exported = all.filter(file -> file.endsWith("plugin/main.lua")).sorted().toList();
      if (exported.isEmpty()) {
        throw new IllegalStateException("The samples are not built");
      }
      for (Path file : exported) {
        System.out.println("size, " + file.getName(1) + ": " + Text.size(Files.size(file)));
      }
    }
  }

  private void printRatio(String what, String subject) throws IOException {
    String result =
        run("race.luau", Subject.export(scratch, subject), Subject.text(subject + ".luau")).get(0);
    System.out.println("time against hand-written Luau, " + what + ": " + result);
  }

  private void printAnimatorRatio() throws IOException {
    List<Integer> joints = LayerContent.MAIN_JOINTS.stream().boxed().toList();
    for (String name : List.of("under", "over", "added")) {
      Motion motion = new Dance(name.hashCode(), LAYER_FRAMES).motion(joints.size());
      files.put(
          "clips/" + name + ".layer",
          LayerFile.write(
              new LayerContent(name.equals("added"), joints, motion, -1, -1, List.of())));
    }
    files.forEach(
        (path, bytes) ->
            OutputFiles.writeIfChanged(scratch.resolve("Dancer").resolve(path), bytes));
    printRatio("three tracks over 22 joints", "Dancer");
    files.clear();
  }

  private void printFirstCalls() throws IOException {
    run("first-calls.luau", Subject.export(scratch, "FirstCalls")).forEach(System.out::println);
  }

  /** A harness gets each plugin as a function of its {@code reskate} table. */
  private List<String> run(String harness, String... plugins) throws IOException {
    StringBuilder script = new StringBuilder("local plugins, files = {}, {}\n");
    HexFormat escaped = HexFormat.of().withPrefix("\\x");
    files.forEach(
        (path, bytes) ->
            script.append("files['%s'] = '%s'\n".formatted(path, escaped.formatHex(bytes))));
    for (String plugin : plugins) {
      script.append("table.insert(plugins, function(reskate)\n").append(plugin).append("\nend)\n");
    }
    return luau.run(script + Subject.text(harness));
  }
}
