package dev.kickturn.gamecheck;

import dev.kickturn.OnLoad;
import dev.kickturn.binding.GameValue;
import java.util.function.Consumer;

/** Notes which functions the game has, and the types in each event. */
final class Surface {
  private final Report report;

  Surface(Report report) {
    this.report = report;
  }

  @OnLoad
  void listFunctions(Untyped game) {
    GameValue root = game.reskate();
    for (String name : root.keys()) {
      // The second is the simulator's own.
      if (!name.equals("Enums") && !name.equals("kickturn")) {
        list(name, root.get(name));
      }
    }
  }

  @OnLoad
  void listen(Untyped game) {
    game.onTrickStarted(describing("trick_started"));
    game.onTrickLanded(describing("trick_landed"));
    game.onLineBroken(describing("line_broken"));
    game.onSkaterState(describing("skater_state"));
    game.onLaunch(describing("launch"));
    game.onBoardLanded(describing("board_landed"));
    game.onBail(describing("bail"));
    game.onBodyHit(describing("body_hit"));
    game.onBailEnd(describing("bail_end"));
    Consumer<GameValue> step = describing("physics_step");
    game.onPhysicsStep(
        value -> {
          // There are too many of these to look at each.
          if (!report.has("physics_step")) {
            step.accept(value);
          }
        });
  }

  private void list(String path, GameValue value) {
    if (value.type().equals("table")) {
      value.keys().forEach(name -> list(path + "." + name, value.get(name)));
    } else {
      report.put("reskate", path, value.type());
    }
  }

  private Consumer<GameValue> describing(String event) {
    return value -> {
      report.put(event, "its value", value.type());
      value.keys().forEach(key -> report.put(event, key, value.get(key).type()));
    };
  }
}
