package dev.kickturn.host.internal.slices.audio;

import com.google.auto.service.AutoService;
import dev.kickturn.Outcome;
import dev.kickturn.audio.MenuSounds;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.assets.SoundRules;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.host.drivers.AudioDriver;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.host.internal.slices.LevelSlice;
import dev.kickturn.host.internal.slices.files.PackageSlice;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.host.report.PlayedSound;
import dev.kickturn.internal.GameNames;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Sounds: which play, and for how long. */
@AutoService(Slice.class)
public final class AudioSlice implements Slice, AudioDriver {
  private static final String MOTOR = "motor";
  private static final List<String> MENU_SOUNDS =
      Stream.of(MenuSounds.Kind.values()).map(GameNames::of).toList();
  private static final int MENU_SOUNDS_A_SECOND = 10;
  private static final int STARTS_A_SECOND = 20;
  private static final int MOST_AT_ONCE = 8;
  private static final int MOST_KEPT = 1000;

  private final Map<Integer, Voice> playing = new TreeMap<>();
  private final Deque<Voice> played = new ArrayDeque<>();
  private int lastId;

  @Override
  public List<PlayedSound> playing() {
    return List.copyOf(playing.values());
  }

  @Override
  public List<PlayedSound> played() {
    return List.copyOf(played);
  }

  @Override
  public void serve(Guest plugin) {
    Map<String, Double> lengths = new HashMap<>();
    Functions functions = plugin.functions();
    functions.define(
        "audio.play", it -> play(plugin, it, seconds(plugin, it.at(0).text(), lengths)));
    functions.define(
        "audio.set", it -> own(plugin, it).map(voice -> voice.set(it.at(1))).isPresent());
    functions.define("audio.playing", it -> own(plugin, it).isPresent());
    functions.defineAction("audio.stop", it -> own(plugin, it).ifPresent(playing.values()::remove));
    functions.define(
        "audio.preload",
        it -> {
          String path = it.at(0).text();
          return plugin.reads().start(() -> seconds(plugin, path, lengths), it.at(1));
        });
    functions.define("audio.play_ui", it -> playInMenu(plugin, it.at(0).word(MENU_SOUNDS)));
    plugin.whenStopped(() -> playing.values().removeIf(it -> it.plugin().equals(plugin.id())));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.POSE) {
      boolean levelLeft = world.get(LevelSlice.class).isLoading();
      playing.values().removeIf(voice -> levelLeft || voice.advance(world.elapsed()));
    }
  }

  private Object play(Guest plugin, Arguments arguments, double seconds) {
    boolean loops = arguments.at(1).field("loop").flag();
    Voice voice =
        new Voice(plugin.id(), arguments.at(0).text(), loops ? Double.POSITIVE_INFINITY : seconds)
            .set(arguments.at(1));
    if (plugin.window("sounds").count() > STARTS_A_SECOND) {
      return Outcome.refused("more than " + STARTS_A_SECOND + " sounds in a second");
    }
    if (playing.values().stream().filter(it -> it.plugin().equals(plugin.id())).count()
        == MOST_AT_ONCE) {
      return Outcome.refused("it plays " + MOST_AT_ONCE + " sounds already, or there is no level");
    }
    playing.put(++lastId, voice);
    note(plugin, voice);
    return lastId;
  }

  private boolean playInMenu(Guest plugin, String name) {
    boolean admitted = plugin.window("menu sounds").count() <= MENU_SOUNDS_A_SECOND;
    if (admitted) {
      note(plugin, new Voice(plugin.id(), name, 0));
    }
    return admitted;
  }

  private void note(Guest plugin, Voice voice) {
    if (played.size() == MOST_KEPT) {
      played.removeFirst();
    }
    played.addLast(voice);
    plugin.did("sounds " + voice.sound());
  }

  private Optional<Voice> own(Guest plugin, Arguments arguments) {
    int id = (int) arguments.at(0).number(1, Integer.MAX_VALUE);
    return Optional.ofNullable(playing.get(id)).filter(it -> it.plugin().equals(plugin.id()));
  }

  private static double seconds(Guest plugin, String path, Map<String, Double> lengths) {
    if (path.equals(MOTOR)) {
      return Double.POSITIVE_INFINITY;
    }
    int most = plugin.build() == GameBuild.NEWEST ? 96 : 32;
    if (lengths.size() == most && !lengths.containsKey(path)) {
      throw new IllegalArgumentException("a plugin plays at most " + most + " different sounds");
    }
    return lengths.computeIfAbsent(path, first -> read(plugin, path));
  }

  private static double read(Guest plugin, String path) {
    Arguments.reject(PackagePaths.clipFault(path));
    byte[] file =
        PackageSlice.read(plugin, path, SoundRules.MAX_FILE_BYTES)
            .orElseThrow(
                () -> new IllegalArgumentException("the package has no sound " + Text.quote(path)));
    try {
      return SoundRules.check(path, file);
    } catch (InvalidInputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}
