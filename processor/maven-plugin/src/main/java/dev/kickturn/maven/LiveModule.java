package dev.kickturn.maven;

import dev.kickturn.authoring.internal.recipe.RecipeBaker;
import dev.kickturn.dev.internal.Mistake;
import dev.kickturn.dev.internal.PluginCopy;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.processor.internal.clips.ClipFolder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One plugin of a {@link LiveProject}: its last good build, and any clips that are newer. */
final class LiveModule {
  private DevMojo mojo;
  private @Nullable PluginCopy built;
  private Map<String, byte[]> newerClips = Map.of();
  private Set<Path> recipeInputs = Set.of();
  private List<Mistake> mistakes = List.of();
  private List<Mistake> warnings = List.of();

  LiveModule(DevMojo mojo) {
    this.mojo = mojo;
  }

  /** The known module in this folder with its new configuration, or else a new one. */
  static LiveModule of(DevMojo mojo, List<LiveModule> known) {
    LiveModule module =
        known.stream()
            .filter(it -> it.mojo.baseFolder().equals(mojo.baseFolder()))
            .findFirst()
            .orElse(null);
    if (module == null) {
      module = new LiveModule(mojo);
    }
    module.mojo = mojo;
    if (module.built == null || !module.mistakes.isEmpty()) {
      module.bake();
    }
    return module;
  }

  DevMojo mojo() {
    return mojo;
  }

  Stream<Path> inputs() {
    return Stream.concat(clipInputs(), mojo.otherInputs().stream());
  }

  List<Mistake> mistakes() {
    return mistakes;
  }

  List<Mistake> warnings() {
    return warnings;
  }

  Optional<PluginCopy> plugin() {
    return Optional.ofNullable(built).map(it -> it.with(newerClips));
  }

  /** A build that began before the last save may have older clips than were baked since. */
  void setBuilt(PluginCopy plugin, boolean hasLatestClips) {
    built = plugin;
    if (hasLatestClips) {
      newerClips = Map.of();
    }
  }

  /** What a faulty recipe lacks is not known, so any change may mend it. */
  void bakeIfConcerned(Set<Path> changed) {
    if (changed.isEmpty()
        || !mistakes.isEmpty()
        || changed.stream().anyMatch(file -> clipInputs().anyMatch(file::startsWith))) {
      bake();
    }
  }

  /** A new clip waits for the compile, since no code can name it before. */
  private void bake() {
    RecipeBaker baker = mojo.newBaker();
    try {
      Map<String, byte[]> baked =
          new HashMap<>(Baking.bakeAll(ClipFolder.scan(mojo.clipsFolder()), baker));
      baked.keySet().removeIf(path -> built == null || !built.has(path));
      newerClips = baked;
      mistakes = List.of();
    } catch (InvalidInputException e) {
      mistakes = Mistake.allOf(e);
    }
    recipeInputs = baker.inputs();
    warnings = baker.warnings().stream().map(Mistake::parse).toList();
  }

  private Stream<Path> clipInputs() {
    return Stream.concat(mojo.clipInputs().stream(), recipeInputs.stream());
  }
}
