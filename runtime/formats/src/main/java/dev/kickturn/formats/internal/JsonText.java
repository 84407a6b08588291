package dev.kickturn.formats.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickturn.formats.InvalidInputException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** JSON by the rules of the game's {@code json} table. */
public final class JsonText {
  public static final int MAX_BYTES = 16 * 1024 * 1024;
  private static final int DEEPEST = 64;

  private static final Pattern ASIDES =
      Pattern.compile(" \\((code [^)]*|non-standard)\\)|, from `[^`]*`");

  /** Where a message of Jackson's turns from the fault to the parser's own settings. */
  private static final Pattern ADVICE =
      Pattern.compile(
          "\\R|: (enable |was expecting \\()| \\((not rec|start|for |JSON |bound|through)");

  private static final ObjectMapper MAPPER =
      new ObjectMapper(
              JsonFactory.builder()
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private JsonText() {}

  /**
   * Maps, lists, numbers, strings, booleans and nulls.
   *
   * @throws InvalidInputException if the game would refuse the text
   */
  public static @Nullable Object read(String place, byte[] file) {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(file)).toString();
      return MAPPER.readValue(text.startsWith("\uFEFF") ? text.substring(1) : text, Object.class);
    } catch (CharacterCodingException e) {
      throw new InvalidInputException(place, "the game reads JSON only in UTF-8; save it so");
    } catch (JsonProcessingException e) {
      String line =
          e.getLocation() == null ? "" : ", on line " + Math.max(1, e.getLocation().getLineNr());
      throw new InvalidInputException(
          place, "this is not JSON as the game reads it" + line + ": " + cause(e));
    }
  }

  /** Jackson's message, without its character codes and its advice for whoever calls it. */
  public static String cause(JsonProcessingException failure) {
    return ADVICE.split(ASIDES.matcher(failure.getOriginalMessage()).replaceAll(""), 2)[0];
  }

  public static String write(@Nullable Object value, boolean pretty) {
    DefaultIndenter lines = new DefaultIndenter("  ", "\n");
    DefaultPrettyPrinter printer =
        new DefaultPrettyPrinter(
                Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator(""))
            .withObjectIndenter(lines)
            .withArrayIndenter(lines);
    try {
      return (pretty ? MAPPER.writer(printer) : MAPPER.writer()).writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("the value is not JSON: " + e.getOriginalMessage(), e);
    }
  }
}
