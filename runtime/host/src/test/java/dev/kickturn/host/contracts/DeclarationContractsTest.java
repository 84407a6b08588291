package dev.kickturn.host.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.binding.GameHas;
import dev.kickturn.camera.Camera;
import dev.kickturn.catalog.internal.KnownEvent;
import dev.kickturn.catalog.internal.KnownFunction;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.calls.HostCalls;
import dev.kickturn.internal.calls.TrickEventCalls;
import dev.kickturn.internal.link.Link;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The API's declarations, against the contracts and the catalogue. The host has no say here. */
class DeclarationContractsTest extends ContractBench {
  private static final String BINDING = "_Binding.class";

  static List<Class<?>> declarations() throws Exception {
    Path api = Path.of(GameApi.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<Class<?>> found = new ArrayList<>();
    try (PluginFiles files = PluginFiles.open(api)) {
      for (String path : files.paths()) {
        if (path.endsWith(BINDING)) {
          found.add(Class.forName(path.replace(BINDING, "").replace('/', '.')));
        }
      }
    }
    assertThat(found).contains(Camera.class);
    found.remove(HostCalls.class); // They are not the game's.
    return found;
  }

  @Test
  void everyDeclaredCallHasAContractAndKeepsToIt() throws Throwable {
    ContractedGame game = new ContractedGame();
    for (String contract : contracts()) {
      game.add(dataOf(contract, source(contract)));
    }

    for (Class<?> declaration : declarations()) {
      hold(declaration, game);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "at = \"vector\",    at = \"number\",     gave a number where a vector is declared",
    "ms = ,              millis = ,           ms",
    "\"line_broken\",    \"chat\",            on line_broken"
  })
  void aWrongTypeAWrongFieldAndAMissingContractAreFound(String right, String wrong, String message)
      throws IOException {
    ContractedGame game = new ContractedGame();
    game.add(dataOf("time", source("time.luau")));
    game.add(dataOf("tricks", source("tricks.luau").replace(right, wrong)));

    assertThatThrownBy(() -> hold(TrickEventCalls.class, game)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @MethodSource("declarations")
  void aDeclarationAsksForItsCallsPermissionsAndKnowsWhichBuildsHaveThem(Class<?> declaration) {
    GameApi api = declaration.getAnnotation(GameApi.class);
    Set<String> needed = new HashSet<>();
    for (Method method : declaration.getMethods()) {
      GameCall call = method.getAnnotation(GameCall.class);
      if (call != null) {
        KnownFunction known = KnownFunction.at(call.value()).orElseThrow();
        needed.addAll(known.permissions());
        assertThat(
                (api.inEveryBuild() || call.inEveryBuild())
                    && !isAskedFor(call.value(), declaration))
            .as(call.value())
            .isIn(false, known.inOlderGames());
      }
      GameEvent event = method.getAnnotation(GameEvent.class);
      if (event != null) {
        needed.addAll(KnownEvent.named(event.value()).orElseThrow().permissions());
      }
    }
    assertThat(api.permission()).containsExactlyInAnyOrderElementsOf(needed);
  }

  private static boolean isAskedFor(String function, Class<?> declaration) {
    return Stream.of(declaration.getMethods())
        .map(it -> it.getAnnotation(GameHas.class))
        .anyMatch(it -> it != null && it.value().equals(function));
  }

  private JsonNode dataOf(String name, String contract) throws IOException {
    String id = name.replace(".luau", "");
    JsonNode data = new ObjectMapper().valueToTree(witness(id, contract).get("contract"));
    assertThat(all(Happening.Failed.class)).isEmpty();
    simulation.host().unload(id);
    return data;
  }

  private static void hold(Class<?> declaration, ContractedGame game) throws Throwable {
    Object binding =
        Class.forName(declaration.getName() + "_Binding")
            .getConstructor(Link.class)
            .newInstance(game);
    for (int round = 0; round < ContractedGame.ROUNDS; round++) {
      game.setRound(round);
      new Caller(round).callAll(declaration, binding);
    }
  }
}
