package dev.kickturn.dev.internal;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.preview.internal.LivePage;
import dev.kickturn.preview.internal.PageJson;
import dev.kickturn.preview.internal.Shelf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Answers the page's requests. No path leads to a file. */
final class Routes implements HttpHandler {
  private static final String JSON = "application/json";
  private static final double SLOWEST_PACE = 0.01;
  private static final double FASTEST_PACE = 8;
  private static final int OK = 200;
  private static final int FAILED = 500;

  private final String page = LivePage.html();
  private final Feed feed;
  private final LiveGame game;
  private final Supplier<Shelf> shelf;
  private final Supplier<Path> scenarios;

  private record Saved(String file, boolean cutShort) {}

  Routes(Feed feed, LiveGame game, Supplier<Shelf> shelf, Supplier<Path> scenarios) {
    this.feed = feed;
    this.game = game;
    this.shelf = shelf;
    this.scenarios = scenarios;
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try {
      Http.checkSender(exchange);
      route(exchange);
    } catch (Refusal e) {
      Http.send(exchange, e.status(), "text/plain", String.valueOf(e.getMessage()));
    } catch (InvalidInputException e) {
      Http.send(exchange, Refusal.BAD_REQUEST, "text/plain", String.join("\n", e.faults()));
    } catch (InterruptedException | CancellationException | RejectedExecutionException stopping) {
      Thread.currentThread().interrupt();
    } catch (RuntimeException bug) {
      Threads.report(bug);
      Http.send(exchange, FAILED, "text/plain", "Kickturn has failed. The terminal says how.");
    } finally {
      exchange.close();
    }
  }

  private void route(HttpExchange exchange) throws IOException, InterruptedException {
    switch (exchange.getRequestMethod() + " " + exchange.getRequestURI().getRawPath()) {
      case "GET /" -> Http.send(exchange, OK, "text/html", page);
      case "GET /events" -> feed.serve(Http.start(exchange, OK, "text/event-stream", 0));
      case "GET /shelf" ->
          Http.send(exchange, OK, JSON, shelf.get().index(game.ask(Session::usages)));
      case "GET /take" -> Http.send(exchange, OK, JSON, take(exchange));
      case "POST /input" -> done(exchange, body -> game.tell(session -> session.act(body)));
      case "POST /clock" -> done(exchange, this::setClock);
      case "POST /scenario" ->
          Http.send(exchange, OK, JSON, PageJson.of(save(Http.body(exchange))));
      default -> throw new Refusal(Refusal.NOT_FOUND, "There is nothing here.");
    }
  }

  private static void done(HttpExchange exchange, Consumer<Map<String, Object>> action)
      throws IOException {
    action.accept(Http.body(exchange));
    Http.send(exchange, OK, JSON, "{}");
  }

  private String take(HttpExchange exchange) {
    String name = Http.parameter(exchange, "name").orElse("");
    return shelf
        .get()
        .take(name, Http.parameter(exchange, "plugin").orElse(null))
        .orElseThrow(
            () -> new Refusal(Refusal.NOT_FOUND, "There is no clip " + Text.quote(name) + "."));
  }

  private void setClock(Map<String, Object> body) {
    if (body.get("paused") instanceof Boolean paused) {
      game.changePacing(it -> new LiveGame.Pacing(paused, it.pace()));
    } else if (body.get("pace") instanceof Number given) {
      double pace = Math.max(SLOWEST_PACE, Math.min(FASTEST_PACE, given.doubleValue()));
      game.changePacing(it -> new LiveGame.Pacing(it.paused(), pace));
    } else if (body.containsKey("step")) {
      game.changePacing(it -> new LiveGame.Pacing(true, it.pace()));
      game.tell(session -> session.step(1));
    } else if (body.get("restart") instanceof String storage) {
      game.tell(session -> session.restart(!storage.equals("empty")));
    } else {
      throw new Refusal(Refusal.BAD_REQUEST, "The clock takes paused, pace, step or restart.");
    }
  }

  private Saved save(Map<String, Object> body) {
    String name = String.valueOf(body.getOrDefault("name", ""));
    return game.ask(
        session ->
            new Saved(
                ScenarioFiles.save(scenarios.get(), name, session.run().scenario()).toString(),
                session.run().isCutShort()));
  }
}
