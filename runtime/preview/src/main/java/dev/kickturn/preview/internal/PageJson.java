package dev.kickturn.preview.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** The JSON that a page reads: one line of ASCII, which is safe inside a script element. */
public final class PageJson {
  private static final ObjectWriter JSON =
      new ObjectMapper().writer().with(new ScriptSafe()).with(JsonWriteFeature.ESCAPE_NON_ASCII);

  private PageJson() {}

  public static String of(Object data) {
    try {
      return JSON.writeValueAsString(data);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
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
