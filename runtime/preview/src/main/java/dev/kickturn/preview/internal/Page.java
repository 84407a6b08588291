package dev.kickturn.preview.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Joins {@code page.html}, the styles and scripts that it names, and the data into one file. */
final class Page {
  /** A line such as {@code {{stage.js}}}. */
  private static final Pattern INCLUDE = Pattern.compile("\\{\\{([\\w.-]+)}}");

  private static final String DATA = "data";

  private static final ObjectWriter JSON =
      new ObjectMapper()
          .writer()
          .with(new ScriptSafe())
          .with(JsonWriteFeature.ESCAPE_NON_ASCII)
          .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET);

  private Page() {}

  /** Only the template is searched for includes, so users' text can never be taken for one. */
  static void write(String page, Object data, OutputStream out) throws IOException {
    String template = resource(page);
    Matcher include = INCLUDE.matcher(template);
    int copied = 0;
    while (include.find()) {
      String name = include.group(1);
      out.write(template.substring(copied, include.start()).getBytes(UTF_8));
      if (name.equals(DATA)) {
        writeData(data, out);
      } else {
        out.write(resource(name).getBytes(UTF_8));
      }
      copied = include.end();
    }
    out.write(template.substring(copied).getBytes(UTF_8));
  }

  static void writeData(Object data, OutputStream out) throws IOException {
    JSON.writeValue(out, data);
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Page.class.getResourceAsStream(name), name)) {
      // A checkout on Windows may have other line ends, and the page must not.
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }

  /** Without a {@code <}, no text can end the script element or open a comment in it. */
  private static final class ScriptSafe extends CharacterEscapes {
    @Override
    public int[] getEscapeCodesForAscii() {
      int[] escapes = standardAsciiEscapesForJSON();
      escapes['<'] = ESCAPE_STANDARD;
      return escapes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int character) {
      return null;
    }
  }
}
