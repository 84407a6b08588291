package dev.kickturn.dev.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.preview.internal.PageJson;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the pages are told: the latest value of each named part, and the events. A slow listener
 * misses values in between, and holds nobody up.
 */
final class Feed {
  private static final int KEPT_EVENTS = 300;

  /** A listener that has gone is noticed only when something is written to it. */
  private static final int LONGEST_SILENCE_MILLIS = 2000;

  private final Map<String, Object> parts = new LinkedHashMap<>();
  private final Deque<Object> events = new ArrayDeque<>();
  private long eventCount;
  private long version;
  private int listeners;

  synchronized void publish(Map<String, ?> newer, List<?> happened) {
    parts.putAll(newer);
    events.addAll(happened);
    eventCount += happened.size();
    while (events.size() > KEPT_EVENTS) {
      events.remove();
    }
    version++;
    notifyAll();
  }

  void publish(String name, Object part) {
    publish(Map.of(name, part), List.of());
  }

  synchronized boolean hasListeners() {
    return listeners > 0;
  }

  /** Writes server-sent events, each with the parts that have changed, until the listener goes. */
  void serve(OutputStream out) throws IOException, InterruptedException {
    Listener listener = new Listener();
    count(1);
    try {
      while (true) {
        out.write(("data: " + PageJson.of(next(listener)) + "\n\n").getBytes(UTF_8));
        out.flush();
      }
    } finally {
      count(-1);
    }
  }

  private static final class Listener {
    final Map<String, Object> told = new HashMap<>();
    long eventCount;
    long version = -1;
  }

  private synchronized void count(int change) {
    listeners += change;
  }

  @SuppressWarnings("WaitNotInLoop") // Waking early only sends an empty message.
  private synchronized Map<String, Object> next(Listener listener) throws InterruptedException {
    if (listener.version == version) {
      wait(LONGEST_SILENCE_MILLIS);
    }
    Map<String, Object> message = new LinkedHashMap<>(parts);
    message
        .entrySet()
        .removeIf(it -> it.getValue().equals(listener.told.put(it.getKey(), it.getValue())));
    long unheard = Math.min(events.size(), eventCount - listener.eventCount);
    message.put("notes", events.stream().skip(events.size() - unheard).toList());
    listener.eventCount = eventCount;
    listener.version = version;
    return message;
  }
}
