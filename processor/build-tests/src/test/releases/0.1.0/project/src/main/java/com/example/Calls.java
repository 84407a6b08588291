package com.example;

import dev.kickturn.*;
import dev.kickturn.events.*;
import java.util.List;

/** The capabilities and events. */
class Calls {
  private final Log log;
  private boolean on;
  private int chosen;

  Calls(Log log, Menu menu) {
    this.log = log;
    menu.title("All of it");
    menu.section(
        page -> {
          page.heading("h");
          page.label("l");
          page.note("n");
          page.warn("w");
          page.separator();
          on = page.toggle("on", "On", on, "help");
          chosen = page.dropdown("pick", "Pick", List.of("x", "y", "z"), chosen);
          if (page.primaryButton("tell", "Tell")) log.info("page " + on + " " + chosen);
        });
  }

  @Every(seconds = 4)
  void repeat() {
    log.info("every");
  }

  @On
  void level(LevelLoaded level) {
    log.info("entered " + level.name());
  }

  @On
  void leave(LevelUnloading level) {
    log.info("left " + level.name());
  }

  @On
  void launch(Launch launch, Skater skater) {
    log.info(
        "launch "
            + launch.from()
            + " "
            + skater.stance()
            + " "
            + skater.reading().orElseThrow().switched()
            + " "
            + (int) launch.velocity().y());
  }

  @On
  void state(StateChange change) {
    log.info(change.previous() + " to " + change.state());
  }

  @On
  void start(TrickStarted trick) {
    log.info("started");
  }

  @On
  void landed(TrickLanded trick) {
    log.info("scored " + trick.name());
  }

  @On
  void broken(LineBroken line) {
    log.info("broken");
  }

  @On
  void throwdown(ThrowdownChange change) {
    log.info("throwdown");
  }

  @On
  void draw(Draw screen) {
    screen.text(1, 2, "hud", TextStyle.DEFAULT.withSize(30));
  }

  @OnCommand("pad")
  void pad(Input input) {
    log.info(
        "held "
            + input.isDown(Key.SHIFT)
            + " "
            + input.isDown(Button.LB)
            + " "
            + input.isDown(Button.RB)
            + " "
            + input.gamepad().orElseThrow().rightY());
  }

  @OnCommand("keep")
  void keep(Command command, Storage storage) {
    storage.set("text", command.arguments().get(0));
    storage.set("flag", true);
    storage.add("n", 2);
    log.info(
        "kept "
            + storage.keys()
            + storage.getText("text", "")
            + " "
            + storage.getFlag("flag", false)
            + " "
            + storage.getNumber("n", 0)
            + " "
            + storage.getNumber("text", -1));
  }

  @OnCommand("edit")
  void edit(Animation animation, ClipFiles files) {
    try {
      log.info("whole " + animation.info(Clips.SPIN).duration());
    } catch (UnsupportedOperationException e) {
      log.info("older: " + e.getMessage().contains("animation.info"));
      return;
    }
    files.save(animation.trim(Clips.SPIN, 0, 1), "a/b.fas");
    animation.play(files.saved("a/b.fas"), PlayOptions.DEFAULT.withStart(0.25).withPaused(true));
    double start = animation.time().orElseThrow();
    animation.seek(9);
    log.info("time " + start + " " + animation.time().orElseThrow());
    animation.pause(false);
  }
}
