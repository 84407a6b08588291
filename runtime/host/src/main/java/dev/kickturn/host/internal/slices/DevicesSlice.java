package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.internal.yaml.YamlValue;
import dev.kickturn.host.drivers.DevicesDriver;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.ScenarioKey;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.internal.Limits;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mouse, typing and the joystick, who has the input, and what is kept from the game. */
@AutoService(Slice.class)
public final class DevicesSlice implements Slice, DevicesDriver {
  private static final String JOYSTICK = "Simulated joystick";
  private static final int AXES = 8;
  private static final int BUTTONS = 32;
  private static final Set<Integer> ALWAYS_THE_GAMES = Set.of(1, 2, 4, 27);

  private final KeptInput kept = new KeptInput();
  private final StringBuilder typed = new StringBuilder();
  private final Boolean[] buttons = Collections.nCopies(BUTTONS, false).toArray(Boolean[]::new);
  private List<Double> axes = List.of();

  /** All movement so far, with the wheel as z. */
  private Vector3 mouse = Vector3.ZERO;

  private Vector3 mouseThen = Vector3.ZERO;
  private Vector3 lastMove = Vector3.ZERO;
  private int notches;
  private boolean focused = true;
  private boolean mouseAsked;

  @Override
  public void moveMouse(double right, double down) {
    mouse = mouse.plus(new Vector3(right, down, 0));
  }

  @Override
  public void turnWheel(int turned) {
    mouse = mouse.plus(new Vector3(0, 0, turned));
    notches += kept.isPaused() ? turned : 0;
  }

  @Override
  public void type(String text) {
    typed.append(text);
  }

  @Override
  public void moveJoystick(List<Double> first) {
    Limits.checkRange("the number of axes", first.size(), 0, AXES);
    first.forEach(axis -> Limits.checkRange("an axis", axis, -1, 1));
    axes = Stream.concat(first.stream(), Stream.generate(() -> 0.0)).limit(AXES).toList();
  }

  @Override
  public void setJoystickButton(int button, boolean down) {
    buttons[(int) Limits.checkRange("the button", button, 1, BUTTONS) - 1] = down;
    moveJoystick(axes);
  }

  @Override
  public void setFocused(boolean focused) {
    this.focused = focused;
  }

  @Override
  public Set<String> hiddenControls() {
    return kept.controls();
  }

  @Override
  public List<Integer> hiddenKeys() {
    return kept.keys();
  }

  @Override
  public int hiddenButtons() {
    return kept.buttons();
  }

  @Override
  public boolean isGameCutOff() {
    return kept.isPaused() || kept.isCaptured();
  }

  /** Whether a plugin has been given the mouse's place or movement in the last update. */
  public boolean isMouseRead() {
    return mouseAsked;
  }

  /** In the window's pixels. */
  public List<Double> cursorPlace() {
    return List.of(mouse.x(), mouse.y());
  }

  boolean isFocused() {
    return focused;
  }

  @Override
  public void serve(Guest plugin) {
    World world = plugin.world();
    Controls controls = world.get(InputSlice.class).controls();
    AtomicReference<Vector3> mouseSeen = new AtomicReference<>(mouse);
    AtomicReference<Vector3> cursorSeen = new AtomicReference<>(mouse);
    Functions functions = plugin.functions();
    functions.define("input.allowed", it -> isFree(world) && SkaterSlice.isPresent(world));
    functions.define("input.focus", it -> focus(world));
    functions.define("input.mouse", it -> moved(world, mouse.minus(mouseSeen.getAndSet(mouse))));
    functions.define(
        "input.cursor", it -> cursor(plugin, controls, mouse.minus(cursorSeen.getAndSet(mouse))));
    functions.define("input.wheel", it -> takeNotches());
    functions.define("input.text", it -> takeTyped(plugin));
    functions.define("input.flight", it -> flight(plugin, controls));
    functions.define(
        "input.pad_bits",
        it -> (it.at(0).flag() ? focused : isFree(world)) ? controls.padBits() : null);
    functions.define("input.joystick", it -> joystick(it.at(0).or(0).number(0, 15)));
    functions.define(
        "input.joysticks",
        it -> axes.isEmpty() ? List.of() : List.of(Tables.of("device", 0, "name", JOYSTICK)));
    functions.define("input.capture", it -> kept.capture(plugin, it.at(0).flag()));
    functions.define("input.hide", it -> kept.hideControls(plugin, it.at(0)));
    functions.defineAction("input.game_buttons", it -> kept.hideButtons(plugin, it));
    functions.defineAction("input.game_keys", it -> kept.hideKeys(plugin, keys(it.at(0))));
    plugin.whenStopped(() -> kept.release(plugin));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.SHOW) {
      mouseAsked = false;
      lastMove = mouse.minus(mouseThen);
      mouseThen = mouse;
      if (world.get(ScreenSlice.class).top().isEmpty()) {
        typed.setLength(0);
      }
    }
  }

  @Override
  public List<ScenarioKey> scenarioKeys() {
    return List.of(
        ScenarioKey.of("mouse", DevicesSlice.class, DevicesSlice::mouseEvent),
        ScenarioKey.of(
            "wheel",
            DevicesSlice.class,
            value -> {
              int turned = value.asInteger(-1000, 1000);
              return devices -> devices.turnWheel(turned);
            }),
        ScenarioKey.of(
            "text",
            DevicesSlice.class,
            value -> {
              String text = value.asText();
              return devices -> devices.type(text);
            }),
        ScenarioKey.of("joystick", DevicesSlice.class, DevicesSlice::joystickEvent));
  }

  private static Consumer<DevicesSlice> mouseEvent(YamlValue value) {
    List<Double> way = value.asList().stream().map(it -> it.asNumber(-1e6, 1e6)).toList();
    if (way.size() != 2) {
      throw value.fault("\"mouse\" takes two numbers: how far to the right, and how far down");
    }
    return devices -> devices.moveMouse(way.get(0), way.get(1));
  }

  private static Consumer<DevicesSlice> joystickEvent(YamlValue value) {
    List<Double> first = value.asList().stream().map(it -> it.asNumber(-1, 1)).toList();
    if (first.size() > AXES) {
      throw value.fault("a joystick has " + AXES + " axes");
    }
    return devices -> devices.moveJoystick(first);
  }

  private boolean isFree(World world) {
    return focused && !world.get(MenuSlice.class).takesKeys();
  }

  private Object focus(World world) {
    return Tables.of(
        "focused", focused,
        "interface_open", world.get(MenuSlice.class).takesKeys(),
        "gameplay", SkaterSlice.isPresent(world));
  }

  private @Nullable Object moved(World world, Vector3 way) {
    mouseAsked |= isFree(world);
    return isFree(world) ? Tables.of("x", way.x(), "y", way.y(), "wheel", way.z()) : null;
  }

  private @Nullable Object cursor(Guest plugin, Controls controls, Vector3 way) {
    if (!plugin.world().get(ScreenSlice.class).isOpenFor(plugin)) {
      return null;
    }
    mouseAsked = true;
    return Tables.of(
        "position",
        new Vector3(mouse.x(), mouse.y(), 0),
        "left",
        controls.isNamedDown("LeftMouse"),
        "right",
        controls.isNamedDown("RightMouse"),
        "middle",
        controls.isNamedDown("MiddleMouse"),
        "wheel",
        way.z(),
        "over_screen",
        false);
  }

  private int takeNotches() {
    int taken = notches;
    notches = 0;
    return taken;
  }

  private String takeTyped(Guest plugin) {
    String taken = plugin.world().get(ScreenSlice.class).isOpenFor(plugin) ? typed.toString() : "";
    typed.delete(0, taken.length());
    return taken;
  }

  private @Nullable Object flight(Guest plugin, Controls controls) {
    if (!isFree(plugin.world()) || !KeptInput.showsItsView(plugin)) {
      return null;
    }
    mouseAsked = true;
    ToIntFunction<String> down = key -> controls.isNamedDown(key) ? 1 : 0;
    Vector3 look = lastMove.times(down.applyAsInt("RightMouse"));
    return Tables.of(
        "right",
        down.applyAsInt("D") - down.applyAsInt("A"),
        "up",
        down.applyAsInt("E") - down.applyAsInt("Q"),
        "forward",
        down.applyAsInt("W") - down.applyAsInt("S"),
        "look_x",
        look.x(),
        "look_y",
        look.y(),
        "boost",
        controls.isNamedDown("Shift"));
  }

  private @Nullable Object joystick(double device) {
    return axes.isEmpty() || device != 0 || !focused
        ? null
        : Tables.of("axes", axes, "buttons", List.of(buttons), "name", JOYSTICK, "device", 0);
  }

  private static List<Integer> keys(Argument given) {
    List<Integer> codes = given.or(List.of()).items().stream().map(Controls::code).toList();
    if (codes.size() > 32 || codes.stream().anyMatch(ALWAYS_THE_GAMES::contains)) {
      throw given.fault("must be at most 32 keys, without Escape and the mouse");
    }
    return codes;
  }
}
