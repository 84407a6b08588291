package dev.kickturn.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.internal.FileTrees;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.Text;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Prints how soon {@code mvn kickturn:dev} shows a save, and its heap over many reloads. */
public final class DevFigures implements AutoCloseable {
  private static final int WARM_UP = 5;
  private static final int SAVES = 9;
  private static final int RELOADS = 200;

  private final HttpClient client = HttpClient.newHttpClient();
  private final Path root = Scratch.create();
  private final Process maven;
  private final URI address;
  private final Iterator<String> events;
  private int edits;

  /** Runs it on a copy of a sample. */
  private DevFigures(String sample) throws IOException, InterruptedException {
    Path original = Path.of("sample-plugins", sample);
    for (Path file : FileTrees.deepestFirst(original.resolve("src/main"))) {
      if (Files.isRegularFile(file)) {
        OutputFiles.writeIfChanged(
            root.resolve(original.relativize(file)), Files.readAllBytes(file));
      }
    }
    Files.writeString(
        root.resolve("pom.xml"),
        Files.readString(original.resolve("pom.xml"))
            .replaceFirst("<relativePath>.*</relativePath>", "<relativePath/>"));
    Path log = root.resolve("dev.log");
    maven =
        new ProcessBuilder(
                File.separatorChar == '\\' ? "mvn.cmd" : "mvn",
                "-B",
                "-o",
                "kickturn:dev",
                "-Dkickturn.port=0")
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    Matcher printed = Pattern.compile("http://127\\S+").matcher("");
    while (!printed.reset(Files.readString(log)).find()) {
      if (maven.waitFor(100, TimeUnit.MILLISECONDS)) {
        throw new IllegalStateException("The server did not start:\n" + Files.readString(log));
      }
    }
    address = URI.create(printed.group());
    events =
        client
            .send(
                HttpRequest.newBuilder(address.resolve("events")).build(),
                HttpResponse.BodyHandlers.ofLines())
            .body()
            .iterator();
    await("\"building\":false");
  }

  /** With {@code heap}, only that; otherwise the times. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    String java = "src/main/java/dev/kickturn/samples/trickpack/Spins.java";
    try (DevFigures pack = new DevFigures("trick-pack")) {
      if (List.of(arguments).contains("heap")) {
        pack.printHeap(java, "Body spins");
        return;
      }
      pack.printTimes("Java", java, "Body spins", "clips/shifty.fas&plugin=Kickturn-trick_pack");
      pack.printTimes(
          "a recipe beside Java",
          "src/main/clips/shifty.clip.yaml",
          "yaw: 7",
          "clips/shifty.fas&plugin=Kickturn-trick_pack");
    }
    try (DevFigures emotes = new DevFigures("emote-menu")) {
      String clip = "clips/emotes/twirl.fas&plugin=Kickturn-emote_menu";
      emotes.printTimes(
          "Kotlin",
          "src/main/kotlin/dev/kickturn/samples/emotes/EmoteMenu.kt",
          "Twirl on and on",
          clip);
      emotes.printTimes(
          "a recipe beside Kotlin", "src/main/clips/emotes/twirl.clip.yaml", "yaw: 3", clip);
    }
  }

  @Override
  public void close() throws IOException {
    maven.destroy();
    maven.onExit().join();
    Scratch.delete(root);
  }

  /** From the save until the game has reloaded, and the page's tables and a clip have come. */
  private void printTimes(String what, String file, String text, String clip)
      throws IOException, InterruptedException {
    double[] seconds = new double[WARM_UP + SAVES];
    for (int save = 0; save < seconds.length; save++) {
      long start = System.nanoTime();
      editAndAwaitReload(file, text);
      fetch("shelf");
      fetch("take?name=" + clip);
      seconds[save] = (System.nanoTime() - start) / 1e9;
      await("\"building\":false");
    }
    double[] warm = Arrays.stream(seconds).skip(WARM_UP).sorted().toArray();
    System.out.printf(
        "%s: first %s s; warm, median %s s and slowest %s s%n",
        what,
        Text.number(seconds[0], 2),
        Text.number(warm[SAVES / 2], 2),
        Text.number(warm[SAVES - 1], 2));
  }

  /** Each tenth is also exported; the others are overtaken by the next save. */
  private void printHeap(String file, String text) throws IOException, InterruptedException {
    for (int reload = 1; reload <= RELOADS; reload++) {
      editAndAwaitReload(file, text);
      if (reload % 10 == 0) {
        await("\"building\":false");
      }
      if (reload == 20 || reload % 50 == 0) {
        jcmd("GC.run");
        Matcher used =
            Pattern.compile("(?s)used (\\d+)K.*Metaspace +used (\\d+)K")
                .matcher(jcmd("GC.heap_info"));
        used.results()
            .forEach(
                it ->
                    System.out.printf(
                        "after %s reloads: heap %s, classes %s%n",
                        edits,
                        Text.size(1024 * Long.parseLong(it.group(1))),
                        Text.size(1024 * Long.parseLong(it.group(2)))));
      }
    }
  }

  /** Changes the digits after the first place of a text. */
  private void editAndAwaitReload(String path, String text) throws IOException {
    Path file = root.resolve(path);
    Files.writeString(
        file, Files.readString(file).replaceFirst(Pattern.quote(text) + "\\d*", text + ++edits));
    await("\"contents\":");
  }

  private void await(String text) {
    String message;
    do {
      message = events.next();
      if (message.contains("\"mistakes\":[{")) {
        throw new IllegalStateException(message);
      }
    } while (!message.contains(text));
  }

  private void fetch(String path) throws IOException, InterruptedException {
    HttpResponse<String> answer =
        client.send(
            HttpRequest.newBuilder(address.resolve(path)).build(),
            HttpResponse.BodyHandlers.ofString());
    if (answer.statusCode() != 200) {
      throw new IllegalStateException(answer.body());
    }
  }

  private String jcmd(String command) throws IOException {
    String program = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    return new String(
        new ProcessBuilder(program, String.valueOf(maven.pid()), command)
            .start()
            .getInputStream()
            .readAllBytes(),
        UTF_8);
  }
}
