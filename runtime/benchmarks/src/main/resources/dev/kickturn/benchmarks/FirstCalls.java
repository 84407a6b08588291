package com.example;

import dev.kickturn.*;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.*;

/** Each handler is the first to use some part of the class library. */
final class FirstCalls {
  private final Log log;

  FirstCalls(Log log) {
    this.log = log;
  }

  @OnLoad
  void format() {
    log.info("String.format: " + String.format("%-8s %,d %.2f %e", "a", 1234567L, 0.125, 1e300));
  }

  @OnLoad
  void letters() {
    log.info("Character.isLetter: " + Character.isLetter('ж') + Character.isDigit('٣'));
  }

  @OnLoad
  void cases() {
    log.info("toUpperCase: " + "straße ж".toUpperCase() + "ΟΔΟΣ".toLowerCase());
  }

  @OnLoad
  void split() {
    log.info("split: " + "a, b ,c".split("\\s*,\\s*").length);
  }

  @OnLoad
  void regex() {
    log.info(
        "Pattern: " + Pattern.compile("(\\p{L}+)-(\\d{2,})").matcher("tre-360").replaceAll("$2"));
  }

  @OnLoad
  void printing() {
    log.info(
        "printing numbers: "
            + Math.PI * 1e20
            + (float) Math.sqrt(2)
            + (Long.MIN_VALUE + log.hashCode()));
  }

  @OnLoad
  void parsing() {
    log.info(
        "parsing numbers: "
            + (Double.parseDouble("1.5e-7") + Long.parseLong("-9000000000000000000")));
  }

  @OnLoad
  void random() {
    log.info("Random: " + new Random(1).nextGaussian());
  }

  @OnLoad
  void maps() {
    log.info("maps: " + new TreeMap<>(new HashMap<>(Map.of("a", 1, "b", 2))));
  }

  @OnLoad
  void streams() {
    log.info(
        "streams: "
            + IntStream.range(0, 20)
                .boxed()
                .sorted(Comparator.reverseOrder())
                .collect(Collectors.groupingBy(n -> n % 3)));
  }

  @OnLoad
  void exceptions() {
    try {
      List.of().get(1);
    } catch (RuntimeException e) {
      log.info("exceptions: " + e);
    }
  }
}
