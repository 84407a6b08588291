package dev.kickturn.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.kickturn.authoring.internal.recipe.RecipeBaker;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.host.scenario.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;

/** Holds the JSON Schemas to what the readers take, as those tell it in their errors. */
class SchemasTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      clip     | ''                           | %s
      clip     | /properties/layers/items     | layers: [{%s}]
      clip     | /properties/holds/items      | holds: [{%s}]
      clip     | /definitions/moves/items     | keys: {Hips: [{%s}]}
      layer    | ''                           | %s
      scenario | ''                           | %s
      scenario | /properties/events/items     | events: [{%s}]
      """)
  void aSchemaHasTheReadersKeys(String kind, String pointer, String file) throws IOException {
    Matcher keys =
        Pattern.compile("The keys here are (.*)\\.")
            .matcher(faults(kind, file.formatted("zzzzqq: 1")));

    assertThat(keys.find()).isTrue();
    // A baked layer knows that key only to say why it has no marks.
    String taken =
        pointer.contains("layers") ? keys.group(1).replace(" findMarks,", "") : keys.group(1);
    assertThat(schemaTree(kind).at(pointer + "/properties").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder(taken.split(", ", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      clip     | /definitions/ease                            | keys: {Hips: [{at: 1, up: 1, ease: %s}]}
      clip     | /definitions/joint                           | keys: {%s: []}
      clip     | /properties/pose                             | pose: %s
      clip     | /properties/travel                           | {source: a.bvh, travel: %s}
      clip     | /properties/layers/items/properties/priority | layers: [{priority: %s}]
      layer    | /definitions/ease                            | keys: {Head: [{at: 1, yaw: 1, ease: %s}]}
      scenario | /properties/game                             | game: %s
      scenario | /properties/stance                           | stance: %s
      scenario | /properties/events/items/properties/pop      | events: [{at: 0, trick: ollie, pop: %s}]
      scenario | /properties/events/items/properties/menu     | events: [{at: 0, menu: %s}]
      scenario | /properties/events/items/properties/camera   | events: [{at: 0, camera: %s}]
      """)
  void aSchemaHasTheReadersChoices(String kind, String pointer, String file) throws IOException {
    Matcher choices =
        Pattern.compile("(?:one of|names are) (.*?)(?:, but|\\.)")
            .matcher(faults(kind, file.formatted("Zzzqq")));

    assertThat(choices.find()).isTrue();
    assertThat(schemaTree(kind).at(pointer + "/enum"))
        .extracting(JsonNode::asText)
        .containsExactlyInAnyOrder(choices.group(1).split(", ", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      clip     | ''                       | {source: a.bvh, %s}                     | speed seconds rate
      clip     | /properties/layers/items | layers: [{%s}]                          | at until fade weight
      clip     | /properties/holds/items  | holds: [{%s}]                           | at until fade
      clip     | /definitions/moves/items | keys: {Hips: [{at: 1, %s}]}             | yaw pitch roll left up forward
      layer    | ''                       | {source: a.bvh, %s}                     | speed seconds rate
      scenario | ''                       | %s                                      | seconds rate clock
      scenario | /properties/events/items | events: [{at: 0, %s}]                   | grind speed throwdown wheel
      scenario | /properties/events/items | events: [{at: 0, trick: ollie, %s}]     | air
      """)
  void aSchemaHasTheReadersRanges(String kind, String pointer, String file, String keys)
      throws IOException {
    for (String key : keys.split(" ", -1)) {
      Matcher range =
          Pattern.compile("from (\\S+) to (\\S+),")
              .matcher(faults(kind, file.formatted(key + ": -9999999")));
      JsonNode property = schemaTree(kind).at(pointer + "/properties/" + key);

      assertThat(range.find()).as(key).isTrue();
      assertThat(List.of(property.get("minimum").asDouble(), property.get("maximum").asDouble()))
          .as(key)
          .containsExactly(Double.valueOf(range.group(1)), Double.valueOf(range.group(2)));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "clip, .*\\.clip\\.yaml",
    "layer, .*\\.layer\\.yaml",
    "scenario, .*scenarios.\\w+\\.yaml"
  })
  void aValidatorTakesTheSamplesFilesAndNoMisspeltKey(String kind, String names)
      throws IOException {
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(schemaTree(kind).toString());

    try (Stream<Path> all = Files.walk(Path.of("../../sample-plugins"))) {
      List<Path> files = all.filter(it -> it.toString().matches(names)).toList();
      assertThat(files).isNotEmpty();
      for (Path file : files) {
        // Through a parser that follows YAML's aliases, as an editor's does.
        String json =
            new ObjectMapper().writeValueAsString(new Yaml().load(Files.readString(file)));
        assertThat(schema.validate(json, InputFormat.JSON)).as("%s", file).isEmpty();
      }
    }
    assertThat(schema.validate("{\"seconds\": 1, \"rte\": 2}", InputFormat.JSON)).hasSize(1);
  }

  private String faults(String kind, String text) throws IOException {
    Path file = Files.writeString(folder.resolve("a." + kind + ".yaml"), text);
    Files.writeString(folder.resolve("a.bvh"), "");
    return catchThrowableOfType(
            InvalidInputException.class,
            () -> {
              if (kind.equals("scenario")) {
                Scenario.read(file);
              } else {
                new RecipeBaker(folder).bake(file);
              }
            })
        .getMessage();
  }

  private static JsonNode schemaTree(String kind) throws IOException {
    try (InputStream file =
        SchemasTest.class.getResourceAsStream("/dev/kickturn/schemas/" + kind + ".schema.json")) {
      return new ObjectMapper().readTree(file);
    }
  }
}
