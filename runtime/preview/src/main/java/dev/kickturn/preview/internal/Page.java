package dev.kickturn.preview.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins a template, the styles and modules that it names, and the data into one file. */
final class Page {
  /** Such as {@code {{styles/theme.css}}}. A script stands for itself and all that it imports. */
  private static final Pattern INCLUDE = Pattern.compile("\\{\\{([\\w./-]+)}}");

  private static final String ROOT = "kickturn/";
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^(?:import |}).*\"" + ROOT + "(.+)\";$");

  private Page() {}

  /** Only templates are searched for includes, so users' text can never be taken for one. */
  static String of(String template, Object data) {
    return INCLUDE
        .matcher(resource(template))
        .replaceAll(include -> Matcher.quoteReplacement(included(include.group(1), data)));
  }

  private static String included(String name, Object data) {
    if (name.equals("data")) {
      return PageJson.of(data);
    }
    return name.endsWith(".js") ? scripts(name) : resource(name);
  }

  /** An import map gives each module its text as its address, so nothing is fetched or bundled. */
  private static String scripts(String entry) {
    Map<String, String> addresses = new TreeMap<>();
    addModule(entry, addresses);
    return "<script type=\"importmap\">%s</script>\n<script type=\"module\">import \"%s\";</script>"
        .formatted(PageJson.of(Map.of("imports", addresses)), ROOT + entry);
  }

  private static void addModule(String name, Map<String, String> addresses) {
    if (!addresses.containsKey(ROOT + name)) {
      String source = resource(name);
      byte[] named = (source + "//# sourceURL=" + ROOT + name).getBytes(UTF_8);
      addresses.put(
          ROOT + name, "data:text/javascript;base64," + Base64.getEncoder().encodeToString(named));
      IMPORT.matcher(source).results().forEach(it -> addModule(it.group(1), addresses));
    }
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(Page.class.getResourceAsStream("web/" + name), name)) {
      // A checkout on Windows may have other line ends, and the page must not.
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
