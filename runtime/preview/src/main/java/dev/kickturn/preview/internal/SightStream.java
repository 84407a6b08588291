package dev.kickturn.preview.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.host.Host;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;

/**
 * Packs a run's {@link Sights} for {@code sights.js}: for each change a line of the pose's number,
 * the part's name and its value as JSON, with tabs between; deflated, in Base64.
 */
final class SightStream {
  private static final int MOST_BYTES = 32_000_000;

  private final ByteArrayOutputStream lines = new ByteArrayOutputStream();
  private final Map<String, Object> last = new HashMap<>();
  private OptionalInt fullAt = OptionalInt.empty();

  void add(int pose, Host host) {
    if (fullAt.isEmpty() && lines.size() > MOST_BYTES) {
      fullAt = OptionalInt.of(pose);
    }
    if (fullAt.isEmpty()) {
      Sights.of(host).forEach((name, part) -> addIfChanged(pose, name, part));
    }
  }

  /** The first pose for which there was no room, if any. */
  OptionalInt fullAt() {
    return fullAt;
  }

  String encode() {
    return Packing.of(lines);
  }

  private void addIfChanged(int pose, String name, Object part) {
    if (!part.equals(last.put(name, part))) {
      lines.writeBytes((pose + "\t" + name + "\t" + PageJson.of(part) + "\n").getBytes(UTF_8));
    }
  }
}
