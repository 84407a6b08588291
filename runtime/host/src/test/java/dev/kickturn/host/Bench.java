package dev.kickturn.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.catalog.internal.Permission;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.ManifestWriter;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Update;
import dev.kickturn.internal.PluginEntry;
import dev.kickturn.internal.calls.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A host at 100 updates a second, whose plugins hand their {@link Game} to the test. */
public abstract class Bench {
  /** One second long, with takeoff at 0.2 and landing at 0.8. */
  protected static final String TRICK = "clips/trick.fas";

  /** One second long, with no marks. */
  protected static final String WAVE = "clips/wave.fas";

  protected static final String[] ALL_PERMISSIONS = Permission.names().toArray(String[]::new);

  private static final ThreadLocal<Consumer<Game>> ENTRY = new InheritableThreadLocal<>();

  @TempDir protected Path folder;
  protected final Map<String, FasContent> clips =
      new HashMap<>(Map.of(TRICK, quarterTurn(8).withMarks(0.2, 0.8), WAVE, quarterTurn(8)));
  protected final Map<String, byte[]> files = new HashMap<>();
  protected final List<Happening> happenings = new ArrayList<>();
  protected Simulation simulation = new Simulation(100);
  protected Update last;

  /** The entry of every plugin on the bench. */
  public static final class Entry implements PluginEntry {
    @Override
    public void start(Game game) {
      ENTRY.get().accept(game);
    }
  }

  @AfterEach
  void closeHost() {
    simulation.close();
  }

  /**
   * Over one second every joint turns 90 degrees about Y, moves 2 m along X and triples in size.
   */
  protected static FasContent quarterTurn(int joints) {
    Pose end = new Pose(joints);
    for (int joint = 0; joint < joints; joint++) {
      end.set(joint, new Transform(new Vector3(3, 3, 3), aboutY(90), new Vector3(2, 0, 0)));
    }
    return FasContent.of(Motion.builder().add(0, new Pose(joints)).add(1, end).build());
  }

  protected static Rotation aboutY(double degrees) {
    double half = Math.toRadians(degrees) / 2;
    return new Rotation(0, Math.sin(half), 0, Math.cos(half));
  }

  /** Loads the plugin {@code T-name} with every permission. */
  protected Game plugin(String name) {
    return plugin(name, ALL_PERMISSIONS);
  }

  protected Game plugin(String name, String... permissions) {
    List<Game> started = new ArrayList<>();
    simulation.host().load(source(name, started::add, permissions));
    return started.get(0);
  }

  protected PluginSource source(String name, Consumer<Game> entry, String... permissions) {
    Path root = folder.resolve(name);
    Manifest manifest =
        new Manifest(
            new Identity("T", name, "1.0.0", "", ""),
            Entry.class.getName(),
            Arrays.stream(permissions)
                .map(permission -> new Manifest.PermissionUse(permission, List.of()))
                .toList(),
            List.of(),
            List.of(),
            List.of());
    OutputFiles.writeIfChanged(
        root.resolve(Manifest.FILE_NAME), ManifestWriter.write(manifest).getBytes(UTF_8));
    writeClips(root);
    ENTRY.set(entry);
    return PluginSource.classes(root, Bench.class.getClassLoader());
  }

  /** A mod folder with this entry, and the bench's clips. */
  protected Path mod(String name, String source, String... permissions) {
    Path root = folder.resolve(name);
    GameManifest manifest = new GameManifest("plugin/main.lua", List.of(permissions));
    OutputFiles.writeIfChanged(root.resolve(GameManifest.FILE_NAME), manifest.write());
    writeClips(root);
    write(name + "/plugin/main.lua", source);
    return root;
  }

  protected void write(String path, String text) {
    OutputFiles.writeIfChanged(folder.resolve(path), text.getBytes(UTF_8));
  }

  private void writeClips(Path root) {
    files.forEach((path, bytes) -> OutputFiles.writeIfChanged(root.resolve(path), bytes));
    clips.forEach(
        (path, clip) -> OutputFiles.writeIfChanged(root.resolve(path), FasWriter.write(clip)));
  }

  /** Runs every update up to and including the one at this time, and returns what it drew. */
  protected Drawn at(double seconds) {
    while (simulation.now() <= seconds + 1e-9) {
      last = simulation.step();
      happenings.addAll(last.happenings());
    }
    return last.drawn().orElse(null);
  }

  /** Runs the next update and those of so many seconds after it, and returns what the last drew. */
  protected Drawn pass(double seconds) {
    return at(simulation.now() + seconds);
  }

  protected <H extends Happening> List<H> all(Class<H> kind) {
    happenings.addAll(simulation.host().drainHappenings());
    return happenings.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  protected List<String> log() {
    return all(Happening.Logged.class).stream().map(Happening.Logged::text).toList();
  }
}
