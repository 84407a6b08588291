package dev.kickturn.classlib.internal.java.util.regex;

import org.jspecify.annotations.Nullable;

/** MatchResult. */
public interface KMatchResult {
  int start();

  int start(int group);

  int end();

  int end(int group);

  @Nullable String group();

  @Nullable String group(int group);

  int groupCount();
}
