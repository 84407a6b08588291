package dev.kickturn.host.internal.luau;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.internal.link.Callback;
import dev.kickturn.internal.link.GameObject;
import dev.kickturn.vm.internal.LuauVm;
import dev.kickturn.vm.internal.VmStopped;
import dev.kickturn.vm.internal.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's side of the conversation with {@code plugin.luau}. The two take turns, and calls nest
 * as on one stack: the JVM runs a function, which makes requests, which may run functions.
 */
final class Bridge {
  private final LuauVm vm;
  private final Sources sources;
  private final Guest plugin;
  private final Duration callLimit;
  private final References references = new References(this::run);
  private int depth;
  private OptionalDouble millis = OptionalDouble.empty();

  /** Whether the driver waits for its next function to run, with no exchange left half done. */
  private boolean atRest;

  Bridge(LuauVm vm, Sources sources, Guest plugin, Duration callLimit) {
    this.vm = vm;
    this.sources = sources;
    this.plugin = plugin;
    this.callLimit = callLimit;
  }

  /** Gives the VM the plugin's functions as {@code reskate}, and runs the entry. */
  void start() {
    vm.setClock(plugin.world().clock().millis());
    vm.openState(driver("plugin.luau"));
    vm.receive(); // The driver asks what there is.
    Functions functions = plugin.functions();
    vm.send(List.of("return", functions.constants(), functions.paths(), sources.entry()));
    run((Wire.Function) Objects.requireNonNull(vm.receive().get(1)), List.of());
  }

  /** Ends the state, and returns whether the VM is fit to open another. */
  boolean finish() {
    if (!atRest) {
      return false;
    }
    try {
      vm.send(List.of("return"));
      return true;
    } catch (VmStopped dead) {
      return false;
    }
  }

  /** The real time that the plugin's code took in the calls that ended since the last asking. */
  OptionalDouble takeMillis() {
    OptionalDouble taken = millis;
    millis = OptionalDouble.empty();
    return taken;
  }

  private void run(Wire.Function function, List<? extends @Nullable Object> arguments) {
    if (depth == 0) {
      vm.setClock(plugin.world().clock().millis());
      vm.startLimit(callLimit);
    }
    depth++;
    try {
      List<@Nullable Object> message = new ArrayList<>();
      message.addAll(List.of("run", function.id(), references.takeReleased()));
      message.addAll(references.toLuau(arguments));
      atRest = false;
      vm.send(message);
      serveUntilDone();
    } finally {
      if (--depth == 0) {
        vm.endLimit();
      }
    }
  }

  private void serveUntilDone() {
    while (true) {
      List<@Nullable Object> message = vm.receive();
      switch (text(message, 0)) {
        case "done" -> {
          endCall(message);
          return;
        }
        case "failed" -> {
          endCall(message);
          throw new LuauError(text(message, 2));
        }
        case "source" -> vm.sendChunk(text(message, 1), sources.text(text(message, 1)));
        default -> reply(message);
      }
    }
  }

  /** A call within another is the host's own doing, so its time is left out. */
  private void endCall(List<@Nullable Object> message) {
    atRest = depth == 1;
    if (atRest) {
      double spent = ((Number) Objects.requireNonNull(message.get(1))).doubleValue();
      millis = OptionalDouble.of(millis.orElse(0) + spent);
    }
  }

  /** Luau waits for an answer, so whatever goes wrong here is raised there. */
  private void reply(List<@Nullable Object> request) {
    List<References.LuauFunction> offered = new ArrayList<>();
    try {
      List<@Nullable Object> reply =
          references.toLuau(answer(references.fromLuau(request, offered)));
      reply.add(0, "return");
      vm.send(reply);
      offered.stream().filter(function -> !function.isHeld()).forEach(Callback::release);
    } catch (VmStopped stopped) {
      throw stopped;
    } catch (RuntimeException | Error e) {
      boolean plain = e instanceof IllegalArgumentException || e instanceof LuauError;
      vm.send(List.of("raise", plain ? String.valueOf(e.getMessage()) : e.toString()));
      offered.forEach(Callback::release);
    }
  }

  private List<@Nullable Object> answer(List<@Nullable Object> request) {
    List<@Nullable Object> rest = request.subList(2, Math.max(2, request.size()));
    return switch (text(request, 0)) {
      case "call" -> plugin.functions().call(text(request, 1), rest.toArray());
      case "method" -> invoke(text(request, 1), rest);
      case "require" ->
          List.of(sources.require(new Arguments("require", request.subList(1, 2)).at(0).text()));
      default -> throw new IllegalStateException("The driver asked for " + request);
    };
  }

  private static List<@Nullable Object> invoke(String method, List<@Nullable Object> arguments) {
    if (!arguments.isEmpty()
        && arguments.get(0) instanceof GameObject object
        && object.methods().contains(method)) {
      return object.invoke(method, arguments.subList(1, arguments.size()));
    }
    throw new IllegalArgumentException(
        "%1$s is a method: call it on its object with a colon, as in it:%1$s(...)"
            .formatted(method));
  }

  static String driver(String name) {
    try (InputStream in = Bridge.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String text(List<@Nullable Object> message, int index) {
    return (String) Objects.requireNonNull(message.get(index));
  }
}
