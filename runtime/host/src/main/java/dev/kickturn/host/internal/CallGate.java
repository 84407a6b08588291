package dev.kickturn.host.internal;

import dev.kickturn.Outcome;
import dev.kickturn.catalog.internal.KnownFunction;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.host.internal.code.LoadedPlugin;
import dev.kickturn.host.internal.code.Watchdog;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.StubbedCalls;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.Callback;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One plugin's {@code reskate}. For every call it checks that the function exists and is allowed,
 * finds what answers it, and reports a refusal.
 */
final class CallGate implements Functions {
  private final Guest plugin;
  private final HandlerNames names;
  private final Set<String> permissions;
  private final SortedSet<String> paths = new TreeSet<>();
  private final Map<String, Function<Arguments, @Nullable Object>> definitions = new HashMap<>();
  private final Set<String> reported = new HashSet<>();

  CallGate(Guest plugin, LoadedPlugin loaded, World world, GameBuild build, HandlerNames names) {
    this.plugin = plugin;
    this.names = names;
    permissions = loaded.permissions();
    loaded.declared().forEach(world.stubs()::declare);
    loaded.declared().stream().filter(it -> !it.event()).forEach(it -> paths.add(it.name()));
    for (KnownFunction function : KnownFunction.all()) {
      if (function.inOlderGames() || build != GameBuild.OLDER) {
        paths.add(function.path());
      } else {
        paths.remove(function.path());
      }
    }
    paths.removeIf(world.stubs()::isRemoved);
  }

  @Override
  public void define(String path, Function<Arguments, @Nullable Object> function) {
    if (KnownFunction.at(path).isEmpty() || definitions.put(path, function) != null) {
      throw new IllegalStateException(path + " is not the game's, or is defined twice");
    }
  }

  @Override
  public void defineForKickturn(String path, Consumer<Arguments> action) {
    if (plugin.files().has(Manifest.FILE_NAME)) {
      paths.add(path);
      definitions.put(path, Tables.givingNothing(action));
    }
  }

  @Override
  public void reportNotSimulated(String name) {
    if (reported.add(name)) {
      plugin.report(new Happenings.NotSimulated(plugin.id(), name));
    }
  }

  @Override
  public void require(String permission, String call) {
    if (!permissions.contains(permission)) {
      throw new IllegalArgumentException(
          "%s needs the \"%s\" permission in reskate-plugin.json".formatted(call, permission));
    }
  }

  @Override
  public List<String> paths() {
    return List.copyOf(paths);
  }

  @Override
  public Map<Object, Object> constants() {
    return Unsimulated.constants(plugin.id());
  }

  @Override
  public boolean isSimulated(String path) {
    return definitions.containsKey(path);
  }

  @Override
  @SuppressWarnings("unchecked") // Only tables are made on the way to a function.
  public @Nullable Object constant(String path) {
    Map<Object, Object> root = constants();
    for (String function : paths) {
      List<String> parts = List.of(function.split("\\.", -1));
      Map<Object, Object> table = root;
      for (String name : parts.subList(0, parts.size() - 1)) {
        table = (Map<Object, Object>) table.computeIfAbsent(name, first -> new HashMap<>());
      }
      table.put(parts.get(parts.size() - 1), (Callback) given -> call(function, given.toArray()));
    }
    Object found = root;
    for (String name : path.isEmpty() ? new String[0] : path.split("\\.", -1)) {
      found = found instanceof Map<?, ?> table ? table.get(name) : null;
    }
    return found;
  }

  @Override
  public boolean has(String path) {
    return paths.contains(path);
  }

  @Override
  public List<@Nullable Object> call(String path, @Nullable Object... arguments) {
    Watchdog.checkNotGivenUp();
    if (!plugin.isRunning()) {
      throw new IllegalStateException(path + " was called after the plugin stopped");
    }
    if (!has(path)) {
      throw Limits.missing(path);
    }
    KnownFunction.at(path).ifPresent(it -> it.permissions().forEach(name -> require(name, path)));
    Object result = answer(path, Arrays.stream(arguments).map(names::label).toList());
    if (result instanceof Outcome outcome && !outcome.ok()) {
      List<String> texts =
          Arrays.stream(arguments).filter(String.class::isInstance).map(String::valueOf).toList();
      plugin.report(new Happenings.Refused(plugin.id(), path, texts, outcome.why()));
    }
    return Tables.results(result);
  }

  private @Nullable Object answer(String path, List<@Nullable Object> arguments) {
    StubbedCalls stubs = plugin.world().stubs();
    Function<Arguments, @Nullable Object> definition = definitions.get(path);
    if (!stubs.isStubbed(path)) {
      if (definition != null) {
        return definition.apply(new Arguments(path, arguments));
      }
      reportNotSimulated("reskate." + path);
      stubs.take(plugin, path, arguments);
      return KnownFunction.at(path).map(Unsimulated::answer).orElse(null);
    }
    return stubs.take(plugin, path, arguments);
  }
}
