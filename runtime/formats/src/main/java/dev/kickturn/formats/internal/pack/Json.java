package dev.kickturn.formats.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.JsonText;
import dev.kickturn.formats.internal.Text;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes a package's two JSON files. */
public final class Json {
  private static final ObjectMapper MAPPER =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /** The default ends lines as the system does. */
  private static final DefaultIndenter INDENTER = new DefaultIndenter("  ", "\n");

  private static final DefaultPrettyPrinter LAYOUT =
      new DefaultPrettyPrinter(
              Separators.createDefaultInstance()
                  .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                  .withArrayEmptySeparator(""))
          .withObjectIndenter(INDENTER)
          .withArrayIndenter(INDENTER);

  private Json() {}

  public static ObjectNode object() {
    return MAPPER.createObjectNode();
  }

  public static byte[] write(JsonNode root) {
    try {
      return (MAPPER.writer(LAYOUT).writeValueAsString(root) + "\n").getBytes(UTF_8);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Throws {@link InvalidInputException} unless the file is one object, in plain UTF-8. */
  public static JsonNode readObject(String place, byte[] file) {
    JsonNode root;
    try {
      root = MAPPER.readTree(Utf8.require(place, file));
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw new InvalidInputException(
          at == null ? place : place + ":" + at.getLineNr(),
          "not valid JSON: " + JsonText.cause(e));
    }
    if (!root.isObject()) {
      throw new InvalidInputException(place, "the file must be a JSON object, in { and }");
    }
    return root;
  }

  /** The texts of an optional list. Anything else there adds a fault. */
  public static List<String> texts(JsonNode root, String key, List<String> faults) {
    JsonNode list = root.path(key);
    if (!list.isArray()) {
      if (!list.isMissingNode()) {
        faults.add(mismatch(key, "a list", list));
      }
      return List.of();
    }
    List<String> texts = new ArrayList<>();
    for (JsonNode item : list) {
      if (item.isTextual()) {
        texts.add(item.textValue());
      } else {
        faults.add("an item of " + mismatch(key, "text", item));
      }
    }
    return texts;
  }

  public static String mismatch(String key, String expected, JsonNode found) {
    String shown =
        switch (found.getNodeType()) {
          case MISSING -> "missing";
          case STRING -> Text.quote(found.textValue());
          case ARRAY -> "a list";
          case OBJECT -> "an object";
          default -> found.asText();
        };
    return Text.quote(key) + " must be " + expected + ", but is " + shown;
  }
}
