package dev.kickturn.dev.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kickturn.catalog.internal.Permission;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.pack.GameManifest;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** A server of a test's own on a free port, with the files that it watches. */
final class Served implements AutoCloseable {
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(60);
  private static final ObjectMapper JSON = new ObjectMapper();

  final List<String> terminal = new CopyOnWriteArrayList<>();
  private final HttpClient client =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  private final ObjectNode game = JSON.createObjectNode();
  private final List<String> notes = new ArrayList<>();
  private final Path folder;
  private DevServer server;
  private BufferedReader events;
  private long saves;

  Served(Path folder) {
    this.folder = folder;
  }

  /** Each save gets a time of its own, however coarse the file system's clock is. */
  Path write(String path, String text) {
    Path file = folder.resolve(path);
    OutputFiles.writeIfChanged(file, text.getBytes(UTF_8));
    file.toFile().setLastModified(1_000_000_000_000L + 2000 * ++saves);
    return file;
  }

  /** The plugin Mod, with every permission. */
  Path writeMod(String source) {
    write(
        "Mod/" + GameManifest.FILE_NAME,
        new String(new GameManifest("main.lua", List.copyOf(Permission.names())).write(), UTF_8));
    write("Mod/main.lua", source);
    return folder.resolve("Mod");
  }

  void start(Path... paths) throws IOException {
    server =
        new DevServer(
            new LooseFiles(List.of(paths), folder.resolve("scenarios")), 0, terminal::add);
  }

  URI address() {
    return server.address();
  }

  HttpResponse<String> get(String path) throws IOException, InterruptedException {
    return client.send(
        HttpRequest.newBuilder(address().resolve(path)).build(),
        HttpResponse.BodyHandlers.ofString());
  }

  JsonNode json(String path) throws IOException, InterruptedException {
    return JSON.readTree(get(path).body());
  }

  /** The body is JSON with single quotes. */
  HttpResponse<String> post(String path, String body) throws IOException, InterruptedException {
    return client.send(
        HttpRequest.newBuilder(address().resolve(path))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }

  /** Listens as a page does, until the game is as wanted. */
  JsonNode await(Predicate<JsonNode> wanted) throws IOException, InterruptedException {
    if (events == null) {
      HttpRequest request = HttpRequest.newBuilder(address().resolve("events")).build();
      events =
          new BufferedReader(
              new InputStreamReader(
                  client.send(request, HttpResponse.BodyHandlers.ofInputStream()).body(), UTF_8));
    }
    long start = System.nanoTime();
    while (game.isEmpty() || !wanted.test(game)) {
      assertThat(System.nanoTime() - start)
          .as("nanoseconds, with %s after %s", game, notes)
          .isLessThan(PATIENCE_NANOS);
      game.setAll((ObjectNode) JSON.readTree(events.readLine().substring("data: ".length())));
      game.get("notes").forEach(note -> notes.add(note.get(3).textValue()));
      events.readLine();
    }
    return game;
  }

  /** Waits for an event that has not been waited for before. */
  JsonNode awaitEvent(String text) throws IOException, InterruptedException {
    JsonNode now = await(any -> notes.contains(text));
    notes.subList(0, notes.indexOf(text) + 1).clear();
    return now;
  }

  @Override
  public void close() {
    if (server != null) {
      server.close();
    }
  }
}
