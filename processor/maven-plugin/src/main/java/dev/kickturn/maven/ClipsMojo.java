package dev.kickturn.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kickturn.authoring.internal.recipe.RecipeBaker;
import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.StudioEdits;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.processor.internal.clips.AssetFolder;
import dev.kickturn.processor.internal.clips.AssetsSource;
import dev.kickturn.processor.internal.clips.ClipFile;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.clips.ClipsSource;
import dev.kickturn.processor.internal.clips.LayersSource;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.source.JavaSource;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.maven.model.Model;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Bakes the recipes, stages the clips beside the classes, generates Clips, Layers and Assets, and
 * writes the processor's options. Clips holds a hash of every input, so a change to a clip or the
 * POM recompiles.
 */
@Mojo(name = "clips", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class ClipsMojo extends PluginMojo {
  /** The package of the generated classes. By default the group id. */
  @Parameter(property = "kickturn.package")
  private @Nullable String packageName;

  /** The plugin's Thunderstore team. By default the last part of the group id. */
  @Parameter(property = "kickturn.owner")
  private @Nullable String owner;

  /** The plugin's name. By default the artifact id, with _ for what Thunderstore forbids. */
  @Parameter(property = "kickturn.name")
  private @Nullable String name;

  /** The tags of warnings to leave out, with commas between. */
  @Parameter(property = "kickturn.suppress")
  private @Nullable String suppress;

  @Override
  void run() throws IOException, MojoFailureException {
    refuseWhatKaptCannotBuild();
    // After `mvn package kickturn:run` has built a jar, the compiler would warn of replacing it.
    project.getArtifact().setFile(null);
    String generatedPackage = PackageNames.choose(packageName, project.getGroupId());
    Path source = clipsFolder();
    Path staged = classesFolder().resolve("clips");
    ClipFolder folder = ClipFolder.scan(source);
    if (!folder.unreadable().isEmpty()) {
      throw new MojoFailureException(
          "These folders of clips cannot be read: " + folder.unreadable());
    }
    warnOfStudioEdits(folder);
    writeSchemas();
    Path baked = workFolder().resolve("baked");
    RecipeBaker baker = newBaker();
    folder = folder.with(Baking.bakeAll(folder, baker, baked, getLog()));
    Map<Path, Path> originals = new HashMap<>();
    for (Path file : folder.files().values()) {
      originals.put(
          staged.resolve((file.startsWith(baked) ? baked : source).relativize(file)), file);
    }
    Folders.mirror(originals, staged);

    String options = PropertiesText.of(options(generatedPackage, staged));
    OutputFiles.writeIfChanged(workFolder().resolve("project.properties"), options.getBytes(UTF_8));

    List<JavaSource> sources = new ArrayList<>();
    sources.add(ClipsSource.of(generatedPackage, folder, Hashes.sha256(options.getBytes(UTF_8))));
    LayersSource.of(generatedPackage, folder).ifPresent(sources::add);
    stageAssets(generatedPackage).ifPresent(sources::add);
    write(sources);
  }

  /** For an editor, which completes and checks recipes and scenarios by them. */
  private void writeSchemas() throws IOException {
    for (String name : List.of("clip", "layer", "scenario")) {
      try (InputStream in =
          requireNonNull(
              ClipsMojo.class.getResourceAsStream(
                  "/dev/kickturn/schemas/" + name + ".schema.json"))) {
        OutputFiles.writeIfChanged(workFolder().resolve(name + ".schema.json"), in.readAllBytes());
      }
    }
  }

  /** They lie beside the classes too, where a plugin on the JVM reads them. */
  private Optional<JavaSource> stageAssets(String generatedPackage) throws IOException {
    Map<String, Path> assets = AssetFolder.list(assetsFolder());
    Optional<JavaSource> source = AssetsSource.of(generatedPackage, assets);
    Map<Path, Path> originals = new HashMap<>();
    assets.forEach((path, file) -> originals.put(classesFolder().resolve(path), file));
    Folders.mirror(originals, classesFolder().resolve(AssetFolder.ROOT));
    return source;
  }

  private void write(List<JavaSource> sources) throws IOException {
    Path root = buildFolder().resolve("generated-sources").resolve("kickturn");
    Map<Path, byte[]> files = new HashMap<>();
    for (JavaSource source : sources) {
      files.put(
          root.resolve(source.type().canonicalName().replace('.', '/') + ".java"),
          source.text().getBytes(UTF_8));
    }
    Folders.keepOnly(root, files.keySet());
    files.forEach(OutputFiles::writeIfChanged);
    project.addCompileSourceRoot(root.toString());
  }

  /** Kotlin's own message names neither the comma nor the path. */
  private void refuseWhatKaptCannotBuild() throws MojoFailureException {
    if (baseFolder().toString().contains(",")
        && Files.isDirectory(baseFolder().resolve("src/main/kotlin"))) {
      throw new MojoFailureException(
          "Kotlin's compiler cannot build in a folder with a comma in its path. Move the project out of "
              + baseFolder());
    }
  }

  /** The processor sees only the staged clips, and not the Studio files beside their originals. */
  private void warnOfStudioEdits(ClipFolder folder) {
    String tag = Message.STUDIO_EDITS.tag();
    if (suppress == null
        || Stream.of(suppress.split(",", -1)).map(String::strip).noneMatch(tag::equals)) {
      for (ClipFile clip : folder.clips()) {
        StudioEdits.beside(clip.file())
            .ifPresent(
                json ->
                    getLog()
                        .warn("[" + tag + "] " + clip.path() + ": " + StudioEdits.warning(json)));
      }
    }
  }

  private Map<String, String> options(String generatedPackage, Path staged)
      throws MojoFailureException {
    Identity identity = identity();
    if (!identity.faults().isEmpty()) {
      throw new MojoFailureException(
          String.join(" ", identity.faults())
              + " These come from the POM's version and description, and its properties"
              + " kickturn.owner and kickturn.name.");
    }
    Map<String, String> options = new TreeMap<>();
    options.put("kickturn.package", generatedPackage);
    options.put("kickturn.owner", identity.owner());
    options.put("kickturn.name", identity.name());
    options.put("kickturn.version", identity.version());
    options.put("kickturn.description", identity.description());
    options.put("kickturn.url", identity.url());
    options.put("kickturn.clips", staged.toString());
    options.put("kickturn.clips.label", label(clipsFolder()));
    options.put("kickturn.suppress", Objects.requireNonNullElse(suppress, ""));
    return options;
  }

  private Identity identity() {
    String group = project.getGroupId();
    // An inherited description or URL is the parent's, and must not be published as the plugin's.
    Model own = project.getOriginalModel();
    return new Identity(
        owner != null ? owner : Identity.toName(group.substring(group.lastIndexOf('.') + 1)),
        name != null ? name : Identity.toName(project.getArtifactId()),
        Identity.toVersion(project.getVersion()),
        own.getDescription() == null
            ? ""
            : project.getDescription().strip().replaceAll("\\s+", " "),
        own.getUrl() == null ? "" : project.getUrl());
  }

  private String label(Path folder) {
    Path shown = folder.startsWith(baseFolder()) ? baseFolder().relativize(folder) : folder;
    return shown.toString().replace(File.separatorChar, '/');
  }
}
