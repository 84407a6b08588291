package dev.kickturn.host.internal.code;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import java.time.Duration;

/** The real time after which a handler counts as stuck. The game's 50 ms would hang on the load. */
public final class CallLimit {
  private static final String PROPERTY = "kickturn.callLimit";
  private static final Duration DEFAULT = Duration.ofSeconds(5);

  private CallLimit() {}

  public static Duration current() {
    return of(System.getProperty(PROPERTY, ""));
  }

  static Duration of(String seconds) {
    if (seconds.isBlank()) {
      return DEFAULT;
    }
    if (!seconds.strip().matches("[1-9]\\d{0,4}")) {
      throw new InvalidInputException(
          PROPERTY, Text.quote(seconds) + " is no whole number of seconds from 1 to 99999");
    }
    return Duration.ofSeconds(Long.parseLong(seconds.strip()));
  }
}
