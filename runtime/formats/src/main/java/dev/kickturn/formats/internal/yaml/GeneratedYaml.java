package dev.kickturn.formats.internal.yaml;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializerBase;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The YAML that Kickturn writes, bound to records. For a file that people type, {@link YamlValue}
 * gives better advice.
 */
public final class GeneratedYaml {
  private static final YAMLMapper MAPPER =
      YAMLMapper.builder(factory())
          .defaultLocale(Locale.ROOT)
          .addModule(new SimpleModule().addSerializer(new LowerCase()))
          .enable(
              MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES,
              MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
              DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .disable(
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
              DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .withConfigOverride(
              List.class,
              lists -> lists.setSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL)))
          .build();

  private GeneratedYaml() {}

  /** Writes records, maps and lists. All text is quoted, so none turns into a number or a flag. */
  public static String write(Object content) {
    try {
      return MAPPER.writeValueAsString(content);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Reads a record. Keys match in any letter case, unknown ones are passed over, and only a list
   * may be absent.
   *
   * @param name what to call the file in a fault
   * @throws InvalidInputException with the line at fault
   */
  public static <T extends Record> T read(String name, byte[] file, Class<T> type) {
    try (JsonParser parser = new NoAliases(MAPPER.createParser(YamlParser.text(name, file)))) {
      T content = MAPPER.readValue(parser, type);
      if (content == null) {
        throw new InvalidInputException(name, "the file is empty");
      }
      return content;
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw new InvalidInputException(at == null ? name : name + ":" + at.getLineNr(), problem(e));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Jackson's own messages name Java's types, and quote the file over several lines. */
  private static String problem(JsonProcessingException e) {
    if (!(e instanceof MismatchedInputException mismatch)) {
      return "not valid YAML: " + e.getOriginalMessage().split("\\R|, from `", 2)[0];
    }
    return mismatch.getPath().stream()
        .map(JsonMappingException.Reference::getFieldName)
        .filter(Objects::nonNull)
        .reduce((outer, inner) -> inner)
        .map(Text::quote)
        .map(
            key -> key + (e instanceof InvalidNullException ? " is missing" : " has a wrong value"))
        .orElse("the file must be one set of keys with values");
  }

  private static YAMLFactory factory() {
    return YAMLFactory.builder()
        .loaderOptions(YamlParser.options())
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxNestingDepth(YamlParser.DEEPEST_NESTING)
                .maxTokenCount(YamlParser.MOST_VALUES)
                .build())
        .enable(YAMLParser.Feature.EMPTY_STRING_AS_NULL)
        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
        .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
        .enable(YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR)
        .build();
  }

  /** Jackson would take an alias's name for its value. */
  private static final class NoAliases extends JsonParserDelegate {
    NoAliases(JsonParser yaml) {
      super(yaml);
    }

    @Override
    public @Nullable JsonToken nextToken() throws IOException {
      JsonToken token = delegate.nextToken();
      if (((YAMLParser) delegate).isCurrentAlias()) {
        throw new JsonParseException(this, "a generated file has no aliases");
      }
      return token;
    }
  }

  /** Jackson's own option for enums goes by the default locale, and Turkish has another "i". */
  private static final class LowerCase extends ToStringSerializerBase {
    LowerCase() {
      super(Enum.class);
    }

    @Override
    public String valueToString(Object constant) {
      return ((Enum<?>) constant).name().toLowerCase(Locale.ROOT);
    }
  }
}
