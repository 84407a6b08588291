package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the compiler says of the types that are wanted as JSON. */
class JsonTypesTest extends ProjectTest {
  @BeforeEach
  void allowSeveralClassesInAFile() {
    project.withoutLint("auxiliaryclass");
  }

  private Result asking(String parameters) {
    return compile(
        "import java.util.*; enum Spot { PIER }\n"
            + "class Main { @OnLoad void load(%s) {} }".formatted(parameters));
  }

  @Test
  void eachTypeHasOneClassAndNeedsNoPermission() {
    Result result = asking("Json<Spot> one, Json<List<Spot>> many, Json<Spot> again").clean();

    assertThat(result.manifest().permissions()).isEmpty();
    assertThat(result.source("com.example.KickturnJson_ListSpot")).contains("extends GameJson");
    assertThat(result.compilation().generatedSourceFile("com.example.KickturnJson_Spot_2"))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Json<Map<Integer, Spot>> json          | keys of a map in JSON are text",
        "Json<dev.kickturn.binding.Buffer> json | cannot hold a Buffer",
        "Json<?> json                           | name the type",
        "Json<List<Long>> json                  | use Double"
      })
  void whatJsonCannotHoldIsAnErrorAtItsParameter(String parameter, String why) {
    assertThat(asking(parameter).onlyError("BadJsonType").says(why).at()).startsWith("json");
  }
}
