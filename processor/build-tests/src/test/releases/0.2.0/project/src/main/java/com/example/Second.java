package com.example;

import dev.kickturn.*;
import dev.kickturn.audio.Audio;
import dev.kickturn.binding.*;
import dev.kickturn.camera.Camera;
import dev.kickturn.drawing.Box;
import dev.kickturn.dsl.*;
import dev.kickturn.editing.ClipEditor;
import dev.kickturn.events.Draw;
import dev.kickturn.files.*;
import dev.kickturn.input.Devices;
import dev.kickturn.layers.*;
import dev.kickturn.posing.*;
import dev.kickturn.scoring.*;
import dev.kickturn.skater.*;
import dev.kickturn.world.*;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@MirrorsTricks
@ReplacesTrick(trick = Tricks.HEELFLIP, clip = Clips.Path.CROUCH)
@StylesTrick(trick = Tricks.KICKFLIP, layer = Layers.Path.ARMS)
@AnimationSequence(name = "turn", clip = Clips.Path.TURN)
final class Second {
  enum Kind { RAIL, STAIR_SET }

  record Spot(String name, Vector at, Map<String, Integer> tags, Kind kind, Optional<String> note) {}

  @GameApi(permission = "outfit")
  interface Outfit {
    @GameCall("outfit.worn") List<Worn> worn();

    @GameHas("outfit.title") boolean hasTitles();

    @GameConstant("side") String side();

    record Worn(String slot, String item, String title) {}
  }

  private boolean turning;

  Second(
      Posing posing, Body body, ClipEditor editor, Devices devices, Telemetry telemetry, SkaterControl control, Board board,
      Score score, ScoreHud scoreHud, SlowMotion time, Raycasts rays, DataFiles data, Screens screens, Camera camera,
      Styles styles, Falls falls, PhysicsSteps steps, PluginInfo plugin, Log log) {
    log.info("starts as " + plugin.id());
  }

  @OnLoad
  void load(Outfit outfit, Storage storage, Json<Spot> json, Log log, TrickPack pack) {
    log.info("wears " + outfit.worn() + " as " + outfit.side() + " " + outfit.hasTitles());
    Spot none = new Spot("none", new Vector(0, 0, 0), Map.of(), Kind.RAIL, Optional.empty());
    log.info("was at " + storage.get("last", json, none).name());
    pack.enabledIf(() -> true).replace(Tricks.OLLIE).always(Clips.CROUCH);
  }

  @OnKey("F4")
  void visit(PackageFiles files, Json<List<Spot>> all, Teleports teleports, Audio audio, Log log) {
    Spot spot = files.read(Assets.SPOTS, all).value().get(0);
    log.info(spot.name() + " " + spot.kind() + " " + spot.tags());
    teleports.teleport(spot.at()).ifRefused(log::warn);
    audio.play(Assets.TICK).ifRefused(log::warn);
  }

  @OnKey("F5")
  void greet(Timelines timelines, Animator animator, Animation animation) {
    timelines.start().play(animator, Layers.HELD).play(animator, Layers.NOD).play(animation, Clips.EXPORTED).run(() -> turning = true);
  }

  @SequenceHook
  void turn(Cue cue) {
    if (turning && cue.holds("riding")) cue.choose("turn");
  }

  @On
  void hit(Falls.BodyHit hit, Log log) {
    log.info("hit " + hit.part());
  }

  @On
  void draw(Draw draw) {
    draw.image(Assets.BADGE, new Box(20, 20, 64, 64));
  }
}
