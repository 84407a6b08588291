package dev.kickturn.host.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickturn.camera.Camera;
import dev.kickturn.host.Host;
import dev.kickturn.host.drivers.CameraDriver;
import dev.kickturn.host.drivers.DevicesDriver;
import dev.kickturn.host.drivers.ScreenDriver;
import dev.kickturn.host.drivers.TuningDriver;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Happening;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The host, as a plugin in plain Luau sees it. */
class HostContractsTest extends ContractBench {
  @ParameterizedTest
  @MethodSource("contracts")
  void everyCallAndEventIsSeenAndHasTheShapeThatTheManualGives(String contract) throws IOException {
    assertThat(verdict(source(contract))).isEmpty();
    assertThat(all(Happenings.NotSimulated.class)).isEmpty();
  }

  @Test
  void aWrongTypeAMissingFieldAndAnEventThatNeverComesAreFound() throws IOException {
    String wrong =
        """
        local T = require("shapes")
        return {calls = {}, events = {
          {"trick_started", gives = {T.table({at = "number", late = "boolean"})}},
          {"chat", gives = {}},
        }}""";

    assertThat(verdict(wrong))
        .contains("never saw chat", "trick_started 1.late is the nil nil, not boolean")
        .anyMatch(fault -> fault.startsWith("trick_started 1.at is the vector"));
  }

  /** What the witness found wrong or never saw. */
  private List<String> verdict(String contract) throws IOException {
    Map<String, Object> storage = witness("Witness", contract);
    playEverything();
    simulation.host().unload("Witness");

    assertThat(all(Happening.Failed.class)).isEmpty();
    JsonNode found = new ObjectMapper().valueToTree(storage.get("witness"));
    List<String> faults = new ArrayList<>();
    found.get("faults").forEach(fault -> faults.add(fault.asText()));
    found.get("unseen").fieldNames().forEachRemaining(name -> faults.add("never saw " + name));
    return faults;
  }

  private void playEverything() {
    Host host = simulation.host();
    host.loadLevel("first");
    host.moveSticks(0, 1, 0, 0);
    host.driver(DevicesDriver.class).moveJoystick(List.of(0.5));
    host.driver(TuningDriver.class).add("PhysicsMode.JumpMaxHeight", 1);
    pass(0.1);
    host.driver(CameraDriver.class).cycle(Camera.Cycle.ENTER);
    host.press("Ctrl+K");
    host.type("wave twice");
    simulation.skater().jump("kickflip", 0.5);
    pass(0.6);
    host.driver(ScreenDriver.class).escape();
    host.showMenu(true);
    simulation.skater().jumpAndBail("ollie", 0.2);
    simulation.throwdown(0.1);
    pass(0.6);
    host.loadLevel("second");
    pass(0.1);
  }
}
