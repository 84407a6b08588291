package dev.kickturn.host.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.binding.GameCall;
import dev.kickturn.catalog.internal.KnownFunction;
import dev.kickturn.host.Bench;
import dev.kickturn.host.internal.world.Functions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the manual's page of the game's tables to the API and to the host. */
class TablesPageTest extends Bench {
  @Test
  void itSaysOfEveryFunctionWhetherItIsTypedSimulatedOrOnlyKnown() throws Exception {
    Functions host = (Functions) plugin("a").link();
    Set<String> typed = new HashSet<>(Set.of("on"));
    DeclarationContractsTest.declarations().stream()
        .flatMap(type -> Stream.of(type.getMethods()))
        .flatMap(method -> Stream.ofNullable(method.getAnnotation(GameCall.class)))
        .forEach(call -> typed.add(call.value()));
    Map<String, List<String>> tables =
        KnownFunction.all().stream()
            .map(KnownFunction::path)
            .collect(
                Collectors.groupingBy(
                    path -> path.replaceFirst("\\.?\\w+$", ""), TreeMap::new, Collectors.toList()));

    StringBuilder rows = new StringBuilder();
    tables.forEach(
        (table, paths) ->
            rows.append(
                "| `%s` | %s | %s | %s |\n"
                    .formatted(
                        table.isEmpty() ? "reskate" : table,
                        cell(paths, typed::contains),
                        cell(paths, it -> !typed.contains(it) && host.isSimulated(it)),
                        cell(paths, it -> !host.isSimulated(it)))));

    assertThat(typed).allMatch(host::isSimulated);
    assertThat(Files.readString(Path.of("../../docs/game-tables.md")))
        .containsIgnoringNewLines("|---|\n" + rows);
  }

  private static String cell(List<String> paths, Predicate<String> belongs) {
    List<String> names =
        paths.stream().filter(belongs).map(it -> it.replaceFirst(".*\\.", "")).toList();
    return names.size() == paths.size() ? "all" : String.join(", ", names);
  }
}
