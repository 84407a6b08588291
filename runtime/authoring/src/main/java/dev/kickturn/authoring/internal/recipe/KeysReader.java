package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.engine.Easing;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the {@code keys} of a recipe or a layer. */
final class KeysReader {
  private static final double MOST_DEGREES = 100_000;
  private static final double MOST_METRES = 100;
  private static final List<String> CHANNELS =
      Arrays.stream(Channel.values()).map(Channel::key).toList();
  private static final List<String> OF_A_KEY =
      Stream.concat(Stream.of("at", "ease"), CHANNELS.stream()).toList();
  private static final Set<Easing> STEPS =
      EnumSet.of(Easing.STEP_START, Easing.STEP_MIDDLE, Easing.STEP_END);

  private KeysReader() {}

  static Offsets read(YamlMap holder, double rate) {
    Map<Integer, Map<Channel, KeyedNumber>> numbers = new TreeMap<>();
    if (holder.optional("keys").isPresent()) {
      YamlMap joints = holder.required("keys").asMap();
      for (String name : joints.keys()) {
        YamlValue keys = joints.required(name);
        int joint = Targets.named(name, joints.keyOf(name));
        for (YamlValue key : keys.asList()) {
          add(
              key.asMap(),
              joint,
              numbers.computeIfAbsent(joint, any -> new EnumMap<>(Channel.class)),
              rate);
        }
      }
    }
    return new Offsets(numbers);
  }

  private static void add(YamlMap key, int joint, Map<Channel, KeyedNumber> numbers, double rate) {
    key.allowOnly(OF_A_KEY);
    double at = key.required("at").asNumber(0, RecipeReader.LONGEST);
    Easing easing = key.optional("ease").map(it -> it.asChoice(Easing.class)).orElse(Easing.LINEAR);
    if (CHANNELS.stream().noneMatch(key::has)) {
      throw key.fault("a key needs one of " + String.join(", ", CHANNELS));
    }
    for (Channel channel : Channel.values()) {
      if (key.has(channel.key())) {
        YamlValue value = key.required(channel.key());
        if (!channel.turns() && joint != SkaterRig.HIPS && joint != Targets.BOARD) {
          throw value.fault(
              "only Hips and Board can be moved; it would change the length of a bone");
        }
        boolean isFirst = !numbers.containsKey(channel);
        KeyedNumber number = numbers.computeIfAbsent(channel, any -> new KeyedNumber());
        double since = isFirst ? 0 : number.end();
        if (!isFirst && at <= since) {
          throw value.fault(
              "this key must come after the one before it, which is at " + Text.seconds(since));
        }
        double most = channel.turns() ? MOST_DEGREES : MOST_METRES;
        number.add(at, value.asNumber(-most, most), easing);
        if (channel.turns() && !STEPS.contains(easing)) {
          checkPace(number, since, at, rate, value);
        }
      }
    }
  }

  /** The game takes the short way between two frames, so a faster spin would run backwards. */
  private static void checkPace(
      KeyedNumber number, double from, double to, double rate, YamlValue place) {
    for (int frame = 0; from + frame / rate < to; frame++) {
      double time = from + frame / rate;
      if (Math.abs(number.at(time + 1 / rate) - number.at(time)) >= 180) {
        throw place.fault(
            "this turns half a turn or more between two frames; slow it down, or raise \"rate\"");
      }
    }
  }
}
