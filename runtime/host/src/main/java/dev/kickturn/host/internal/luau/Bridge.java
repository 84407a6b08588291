package dev.kickturn.host.internal.luau;

import dev.kickturn.host.internal.code.CodeStopped;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's side of the conversation with {@code plugin.luau}. The two take turns, and calls nest
 * as on one stack: the JVM runs a function, which makes requests, which may run functions.
 */
final class Bridge {
  private final LuauVm vm;
  private final Sources sources;
  private final DoubleSupplier clockMillis;
  private final Duration callLimit;
  private final Callbacks callbacks = new Callbacks(this::run);
  private final Values values = new Values(callbacks);
  private @Nullable Calls calls;
  private int depth;

  /** Whether the driver waits for its next function to run, with no exchange left half done. */
  private boolean atRest;

  Bridge(LuauVm vm, Sources sources, DoubleSupplier clockMillis, Duration callLimit) {
    this.vm = vm;
    this.sources = sources;
    this.clockMillis = clockMillis;
    this.callLimit = callLimit;
  }

  Values values() {
    return values;
  }

  /** Gives the VM these calls as {@code reskate}, and runs the entry. */
  void start(Calls calls) {
    this.calls = calls;
    vm.setClock(clockMillis.getAsDouble());
    vm.openState("plugin.luau");
    vm.receive(); // The driver asks what there is.
    vm.send(List.of("return", calls.paths(), sources.entry()));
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
    } catch (CodeStopped dead) {
      return false;
    }
  }

  private void run(Wire.Function function, List<@Nullable Object> arguments) {
    if (depth == 0) {
      vm.setClock(clockMillis.getAsDouble());
      vm.startLimit(callLimit);
    }
    depth++;
    try {
      List<@Nullable Object> message = new ArrayList<>();
      message.addAll(List.of("run", function.id(), callbacks.takeReleased()));
      message.addAll(arguments);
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
          atRest = depth == 1;
          return;
        }
        case "failed" -> {
          atRest = depth == 1;
          throw new LuauError(text(message, 1));
        }
        case "source" -> vm.sendChunk(text(message, 1), sources.text(text(message, 1)));
        default -> reply(message);
      }
    }
  }

  /** Luau waits for an answer, so whatever goes wrong here is raised there. */
  private void reply(List<@Nullable Object> request) {
    List<Wire.Function> offered = new ArrayList<>();
    request.forEach(value -> collectFunctions(value, offered));
    try {
      List<@Nullable Object> reply = new ArrayList<>(answer(request));
      reply.add(0, "return");
      vm.send(reply);
      offered.forEach(callbacks::releaseUnlessAdopted);
    } catch (CodeStopped stopped) {
      throw stopped;
    } catch (RuntimeException | Error e) {
      boolean plain = e instanceof IllegalArgumentException || e instanceof LuauError;
      vm.send(List.of("raise", plain ? String.valueOf(e.getMessage()) : e.toString()));
      offered.forEach(callbacks::release);
    }
  }

  private List<@Nullable Object> answer(List<@Nullable Object> request) {
    Calls game = Objects.requireNonNull(calls);
    return switch (text(request, 0)) {
      case "call" -> game.call(text(request, 1), request.subList(2, request.size()));
      case "method" -> game.method(text(request, 1), request.subList(2, request.size()));
      case "on" -> game.on(request.subList(1, request.size()));
      case "missing" -> Values.one(game.unsimulated().standInFor(text(request, 1)));
      case "unsimulated" -> Values.one(game.unsimulated().call(text(request, 1)));
      case "require" ->
          Values.one(sources.require(Values.text(request.get(1), "argument 1 of require")));
      default -> throw new IllegalStateException("The driver asked for " + request);
    };
  }

  private static void collectFunctions(@Nullable Object value, List<Wire.Function> functions) {
    if (value instanceof Wire.Function function) {
      functions.add(function);
    } else if (value instanceof Map<?, ?> table) {
      table.keySet().forEach(key -> collectFunctions(key, functions));
      table.values().forEach(item -> collectFunctions(item, functions));
    }
  }

  private static String text(List<@Nullable Object> message, int index) {
    return (String) Objects.requireNonNull(message.get(index));
  }
}
