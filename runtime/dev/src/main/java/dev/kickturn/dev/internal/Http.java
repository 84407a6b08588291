package dev.kickturn.dev.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.JsonText;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rules that every request must keep to, and the form of every answer. */
final class Http {
  private static final int MOST_BODY_BYTES = 16 * 1024;

  /** Any port, so that a tunnel works. Another name is a web site that has pointed itself here. */
  private static final Pattern OWN_HOST =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1)(:\\d+)?");

  private Http() {}

  static void checkSender(HttpExchange exchange) {
    Headers headers = exchange.getRequestHeaders();
    List<String> hosts = headers.getOrDefault("Host", List.of());
    if (hosts.size() != 1 || !OWN_HOST.matcher(hosts.get(0)).matches()) {
      throw new Refusal(Refusal.FORBIDDEN, "This server answers only to localhost and 127.0.0.1.");
    }
    if (!headers.getOrDefault("Origin", List.of()).stream()
        .allMatch(("http://" + hosts.get(0))::equalsIgnoreCase)) {
      throw new Refusal(Refusal.FORBIDDEN, "This server answers only to its own page.");
    }
  }

  /** No form on another site can send this content type. */
  static Map<String, Object> body(HttpExchange exchange) throws IOException {
    if (!String.valueOf(exchange.getRequestHeaders().getFirst("Content-Type"))
        .startsWith("application/json")) {
      throw new Refusal(Refusal.BAD_REQUEST, "The request must be application/json.");
    }
    byte[] bytes = InputFiles.read("the request", exchange.getRequestBody(), MOST_BODY_BYTES);
    if (!(JsonText.read("the request", bytes) instanceof Map<?, ?> object)
        || object.values().stream().anyMatch(Objects::isNull)) {
      throw new Refusal(Refusal.BAD_REQUEST, "The request must be a JSON object without nulls.");
    }
    Map<String, Object> body = new LinkedHashMap<>();
    object.forEach((key, value) -> body.put(String.valueOf(key), value));
    return body;
  }

  static Optional<String> parameter(HttpExchange exchange, String name) {
    return Stream.of(String.valueOf(exchange.getRequestURI().getRawQuery()).split("&", -1))
        .filter(pair -> pair.startsWith(name + "="))
        .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), UTF_8))
        .findFirst();
  }

  static void send(HttpExchange exchange, int status, String type, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    start(exchange, status, type, bytes.length).write(bytes);
  }

  /** A length of 0 leaves the answer open. */
  static OutputStream start(HttpExchange exchange, int status, String type, int length)
      throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    headers.set("Cache-Control", "no-store");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("X-Frame-Options", "DENY");
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    exchange.sendResponseHeaders(status, length);
    return exchange.getResponseBody();
  }
}
