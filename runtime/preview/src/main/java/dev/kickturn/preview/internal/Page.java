package dev.kickturn.preview.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins {@code page.html}, the styles and scripts that it names, and the data into one file. */
final class Page {
  /** A line such as {@code {{stage.js}}}. */
  private static final Pattern INCLUDE = Pattern.compile("\\{\\{([\\w.-]+)}}");

  private static final String DATA = "data";
  private static final String SIGNATURE = "<meta name=\"generator\" content=\"Kickturn\">";
  private static final int SIGNED_WITHIN_BYTES = 512;

  private Page() {}

  /** Only the template is searched for includes, so users' text can never be taken for one. */
  static void write(PageData data, OutputStream out) throws IOException {
    String template = resource("page.html");
    Matcher include = INCLUDE.matcher(template);
    int copied = 0;
    while (include.find()) {
      String name = include.group(1);
      out.write(template.substring(copied, include.start()).getBytes(UTF_8));
      out.write((name.equals(DATA) ? json(data) : resource(name)).getBytes(UTF_8));
      copied = include.end();
    }
    out.write(template.substring(copied).getBytes(UTF_8));
  }

  /** Whether Kickturn wrote this file as a page. */
  static boolean isPage(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(SIGNED_WITHIN_BYTES), UTF_8).contains(SIGNATURE);
    }
  }

  /** Without a {@code <}, no text can end the script element or open a comment in it. */
  private static String json(PageData data) throws IOException {
    return new ObjectMapper()
        .writer()
        .with(JsonWriteFeature.ESCAPE_NON_ASCII)
        .writeValueAsString(data)
        .replace("<", "\\u003c");
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
