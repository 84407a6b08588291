package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the POMs to the table of modules in the architecture page. */
class ModuleRulesIT {
  private static final String USED = "/project/dependencies/dependency[not(scope = 'test')]";

  static Stream<String> restrictedModules() throws IOException {
    return table().entrySet().stream()
        .filter(row -> !row.getValue().matches("any|"))
        .map(Map.Entry::getKey);
  }

  @Test
  void everyModuleHasARow() throws Exception {
    assertThat(table().keySet()).containsExactlyInAnyOrderElementsOf(Checkout.sdkModules());
  }

  @ParameterizedTest
  @MethodSource("restrictedModules")
  void aModuleUsesOnlyTheModulesThatItsRowNames(String module) throws Exception {
    List<String> allowed =
        Stream.of(table().get(module).split(", ")).map(name -> "kickturn-" + name).toList();
    String counted =
        allowed.contains("kickturn-nothing")
            ? "artifactId != 'jspecify'"
            : "groupId = 'dev.kickturn'";

    assertThat(Xml.at(module + "/pom.xml").select(USED + "[" + counted + "]/artifactId"))
        .isSubsetOf(allowed);
  }

  /** What each module may use, by its folder. */
  private static Map<String, String> table() throws IOException {
    Map<String, String> uses = new TreeMap<>();
    Pattern.compile("(?m)^\\| (`\\w+/[^|]+) \\|[^|]+\\|([^|]*)\\|$")
        .matcher(Files.readString(Checkout.ROOT.resolve("docs/architecture.md")))
        .results()
        .forEach(
            row ->
                Stream.of(row.group(1).replace("`", "").split(", "))
                    .forEach(module -> uses.put(module, row.group(2).strip())));
    return uses;
  }
}
