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
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Prints the size and speed of exported Luau. Run it in the checkout, after a build. With
 * arguments, such as {@code Stream Merge}, it only times those kinds of code; {@code kinds} stands
 * for all.
 */
public final class ExportFigures {
  private static final Path SAMPLES = Path.of("sample-plugins");

  /** Each is a plugin in the resource folder {@code kinds}, with a twin written in Luau. */
  private static final List<String> KINDS =
      List.of(
          "Doubles",
          "Vectors",
          "Ints",
          "Floats",
          "Sorting",
          "RecordKeys",
          "Format",
          "Merge",
          "Stream",
          "KotlinChain",
          "ReplaceAll");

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
    List<String> chosen = List.of(arguments);
    boolean allKinds = chosen.isEmpty() || chosen.equals(List.of("kinds"));
    if (!allKinds && !KINDS.containsAll(chosen)) {
      throw new IllegalArgumentException(chosen + " are not all among the kinds " + KINDS);
    }
    Path scratch = Scratch.create();
    try (LuauScripts luau = new LuauScripts(Duration.ofMinutes(5))) {
      ExportFigures figures = new ExportFigures(scratch, luau);
      figures.printKinds(allKinds ? KINDS : chosen);
      if (chosen.isEmpty()) {
        figures.printAnimatorRatio();
        figures.printSizes();
        figures.printFirstCalls();
      }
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

  private void printKinds(List<String> kinds) throws IOException {
    double logarithms = 0;
    for (String kind : kinds) {
      logarithms += Math.log(printRatio(kind, "kinds/" + kind));
    }
    System.out.printf(
        Locale.ROOT,
        "geometric mean of %d: %.2f times%n",
        kinds.size(),
        Math.exp(logarithms / kinds.size()));
  }

  /** Returns how many times as long as its twin the exported plugin takes. */
  private double printRatio(String what, String subject) throws IOException {
    String exported = Subject.export(scratch, subject);
    List<Double> results =
        run("race.luau", exported, Subject.text(subject + ".luau")).stream()
            .map(Double::valueOf)
            .toList();
    System.out.printf(
        Locale.ROOT,
        "%s: %.2f times its twin (quartiles %.2f and %.2f), %.1f microseconds a tick, %s%n",
        what,
        results.get(0),
        results.get(1),
        results.get(2),
        results.get(3),
        Text.size(exported.length()));
    return results.get(0);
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
