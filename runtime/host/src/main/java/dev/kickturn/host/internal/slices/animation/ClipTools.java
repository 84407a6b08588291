package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.Outcome;
import dev.kickturn.Result;
import dev.kickturn.engine.Motion;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.motion.Motions;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.internal.GameNames;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.Raw;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One plugin's calls that read clips and make new ones. */
record ClipTools(Guest plugin, ClipStore clips, GameLibrary library) {
  private static final int MOST_TRACKS = 128;
  private static final int MOST_KEYS = 4096;
  private static final int BOARD = SkaterRig.JOINTS;
  private static final String OFFERED =
      "board=Board,7=Hips,42=Lower back,44=Chest,101=Neck,103=Head,"
          + "275=Left shoulder,276=Left arm,277=Left elbow,278=Left hand,"
          + "46=Right shoulder,47=Right arm,48=Right elbow,49=Right hand,"
          + "341=Left leg,342=Left knee,343=Left foot,344=Left toes,"
          + "8=Right leg,9=Right knee,10=Right foot,11=Right toes,"
          + "43=Middle back,45=Upper chest,102=Upper neck";

  void define(Functions functions) {
    functions.define("animation.info", it -> info(clip(it)));
    functions.define("animation.trim", it -> trim(clip(it), it.at(1).number(), it.at(2).number()));
    functions.define("animation.sample", it -> sample(clip(it), it.at(1), it.at(2).finite()));
    functions.define("animation.joints", it -> offeredJoints());
    functions.define("animation.edit", it -> edit(clip(it), it.at(1), it.at(2)));
    functions.define("animation.mirror", it -> mirror(clip(it)));
    functions.define("animation.game_clips", it -> library.names(it.at(0).or("").text(), plugin));
    functions.define("animation.preload", it -> preload(it.at(0), it.at(1)));
  }

  private FasContent clip(Arguments arguments) {
    return clips.get(arguments.at(0).text()).content();
  }

  private Object info(FasContent clip) {
    return Tables.of(
        "duration", (double) clip.duration(),
        "frames", clip.body().frames(),
        "joints", clip.body().joints(),
        "board", clip.board() != null,
        "takeoff", mark(clip.takeoff()),
        "landing", mark(clip.landing()),
        "stance",
            clip.stance()
                .filter(any -> library.isReady(plugin.world().clock()))
                .map(GameNames::of)
                .orElse(null));
  }

  /** The game compares the frames' floats with these doubles as they are. */
  private String trim(FasContent clip, double from, double to) {
    Limits.checkAtLeast("from", from, 0);
    float first = (float) from < from ? Math.nextUp((float) from) : (float) from;
    float last = (float) to > to ? Math.nextDown((float) to) : (float) to;
    return clips.addMade(clip.trimmed(first, last)).name();
  }

  private static @Nullable Object sample(FasContent clip, Argument parts, double seconds) {
    if (!Raw.is(parts.value(), "table")) {
      return sampleOne(clip, part(parts), seconds);
    }
    Map<Object, Object> samples = new LinkedHashMap<>();
    for (Argument part : parts.items()) {
      Raw.set(samples, part.value(), sampleOne(clip, part(part), seconds));
    }
    return samples;
  }

  private static @Nullable Object sampleOne(FasContent clip, int part, double seconds) {
    Motion motion = part == BOARD ? clip.board() : clip.body();
    int joint = part == BOARD ? 0 : part;
    return motion == null || joint >= motion.joints()
        ? null
        : Tables.placement(motion.sample((float) seconds, joint));
  }

  private static Object offeredJoints() {
    return Stream.of(OFFERED.split(",", -1))
        .map(entry -> entry.split("=", -1))
        .map(
            it ->
                Tables.of(
                    "joint",
                    it[0].equals("board") ? it[0] : Double.valueOf(it[0]),
                    "label",
                    it[1],
                    "moves",
                    it[1].matches("Board|Hips")))
        .toList();
  }

  private String edit(FasContent clip, Argument given, Argument options) {
    Map<Integer, EditTrack> tracks = tracks(given, clip.duration());
    Optional<String> name = options.field("name").given().map(Argument::text);
    if (name.filter(it -> it.length() > 48 || !it.matches("[-\\w]([-\\w ]*[-\\w])?")).isPresent()) {
      throw options.field("name").fault("must be 1 to 48 letters, digits, -, _ and inner spaces");
    }
    Motion board = clip.board();
    EditTrack ofBoard = tracks.remove(BOARD);
    tracks.keySet().removeIf(joint -> joint >= clip.body().joints());
    FasContent edited =
        new FasContent(
            Motions.change(
                clip.body(),
                (time, pose) -> tracks.forEach((joint, track) -> track.apply(time, pose, joint))),
            board == null || ofBoard == null
                ? board
                : Motions.change(board, (time, pose) -> ofBoard.apply(time, pose, 0)),
            (float) options.field("takeoff").or(clip.takeoff()).number(-1, clip.duration()),
            (float) options.field("landing").or(clip.landing()).number(-1, clip.duration()),
            clip.rotationOnly());
    return (name.isPresent() ? clips.addMade("edit:" + name.get(), edited) : clips.addMade(edited))
        .name();
  }

  private static Map<Integer, EditTrack> tracks(Argument given, double duration) {
    if (given.items().size() > MOST_TRACKS
        || given.items().stream().mapToInt(it -> it.field("keys").items().size()).sum()
            > MOST_KEYS) {
      throw given.fault("must have at most %s tracks and %s keys", MOST_TRACKS, MOST_KEYS);
    }
    Map<Integer, EditTrack> tracks = new TreeMap<>();
    for (Argument track : given.items()) {
      int part = part(track.field("joint"));
      if (part <= SkaterRig.PLACEMENT
          || tracks.put(part, EditTrack.of(track.field("keys"), duration)) != null) {
        throw track.field("joint").fault("must be from 2 up, and have only one track");
      }
    }
    return tracks;
  }

  private Result<String> mirror(FasContent clip) {
    if (!library.isReady(plugin.world().clock())) {
      return Result.refused(GameLibrary.NOT_READY);
    }
    if (clip.body().joints() < SkaterRig.JOINTS) {
      return Result.refused("only a clip with all " + SkaterRig.JOINTS + " joints can be mirrored");
    }
    return Reflection.along(clip)
        .map(it -> Result.of(clips.addMade(it.of(clip)).name()))
        .orElse(Result.refused("its board does not lie level enough to tell the stance"));
  }

  private Outcome preload(Argument path, Argument whenRead) {
    Arguments.reject(PackagePaths.clipFault(path.text()));
    return plugin.reads().start(() -> clips.get(path.text()), whenRead);
  }

  private static int part(Argument given) {
    return "board".equals(given.value()) ? BOARD : given.joint();
  }

  private static @Nullable Double mark(double seconds) {
    return seconds < 0 ? null : seconds;
  }
}
