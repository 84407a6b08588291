package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.yaml.FaultList;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** Reads the {@code keys} of a recipe or a layer. */
final class KeysReader {
  private static final double MOST_DEGREES = 100_000;
  private static final double MOST_METRES = 100;
  private static final List<String> CHANNELS =
      Arrays.stream(Channel.values()).map(Channel::key).toList();
  private static final List<String> OF_A_KEY =
      Stream.concat(Stream.of("at", "ease"), CHANNELS.stream()).toList();
  private static final double MOST_AMOUNT = 10;

  private final Map<Integer, Map<Channel, KeyedNumber>> numbers = new TreeMap<>();
  private final FaultList faults;
  private final double rate;

  private KeysReader(FaultList faults, double rate) {
    this.faults = faults;
    this.rate = rate;
  }

  /** The recipe's {@code amount} applies, whether the holder is that or one of its layers. */
  static Offsets read(Settings holder, Settings recipe, double rate) {
    KeysReader reader = new KeysReader(holder.faults(), rate);
    IntToDoubleFunction amounts = amounts(recipe);
    holder
        .faults()
        .or(Optional.<YamlMap>empty(), () -> holder.map().nested("keys"))
        .ifPresent(
            joints -> {
              for (String name : joints.keys()) {
                holder
                    .faults()
                    .passes(
                        () ->
                            reader.addJoint(new Settings(joints, holder.faults()), name, amounts));
              }
            });
    return new Offsets(reader.numbers);
  }

  /** One number for all joints, or one for each that is named. */
  private static IntToDoubleFunction amounts(Settings recipe) {
    return recipe
        .<IntToDoubleFunction>read(
            "amount",
            value -> {
              if (value.isScalar()) {
                double all = value.asNumber(-MOST_AMOUNT, MOST_AMOUNT);
                return any -> all;
              }
              YamlMap named = value.asMap();
              Map<Integer, Double> each = new HashMap<>();
              named
                  .keys()
                  .forEach(
                      name ->
                          each.put(
                              Targets.named(name, named.keyOf(name)),
                              named.required(name).asNumber(-MOST_AMOUNT, MOST_AMOUNT)));
              return joint -> each.getOrDefault(joint, 1.0);
            })
        .orElse(any -> 1);
  }

  private void addJoint(Settings joints, String name, IntToDoubleFunction amounts) {
    int joint = Targets.named(name, joints.map().keyOf(name));
    joints.map().required(name).asList(); // A joint with nothing after it is a fault.
    for (Settings key : joints.parts(name, OF_A_KEY)) {
      Ease ease = key.read("ease", Ease::read).orElse(Ease.LINEAR);
      faults.passes(() -> addKey(key.map(), joint, ease, amounts.applyAsDouble(joint)));
    }
  }

  private void addKey(YamlMap key, int joint, Ease ease, double amount) {
    double at = key.required("at").asNumber(0, RecipeReader.LONGEST);
    if (CHANNELS.stream().noneMatch(key::has)) {
      throw key.fault("a key needs one of " + String.join(", ", CHANNELS));
    }
    for (Channel channel : Channel.values()) {
      if (key.has(channel.key())) {
        faults.passes(
            () -> addNumber(key.required(channel.key()), joint, channel, at, ease, amount));
      }
    }
  }

  private void addNumber(
      YamlValue value, int joint, Channel channel, double at, Ease ease, double amount) {
    if (!channel.turns() && joint != SkaterRig.HIPS && joint != Targets.BOARD) {
      throw value.fault("only Hips and Board can be moved; it would change the length of a bone");
    }
    double most = channel.turns() ? MOST_DEGREES : MOST_METRES;
    double given = value.asNumber(-most, most);
    Map<Channel, KeyedNumber> ofJoint =
        numbers.computeIfAbsent(joint, any -> new EnumMap<>(Channel.class));
    boolean isFirst = !ofJoint.containsKey(channel);
    KeyedNumber number = ofJoint.computeIfAbsent(channel, any -> new KeyedNumber());
    double since = isFirst ? 0 : number.end();
    if (!isFirst && at <= since) {
      throw value.fault(
          "this key must come after the one before it, which is at " + Text.seconds(since));
    }
    number.add(at, given * amount, ease);
    if (channel.turns() && !ease.isStep()) {
      checkPace(number, since, at, rate, value);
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
