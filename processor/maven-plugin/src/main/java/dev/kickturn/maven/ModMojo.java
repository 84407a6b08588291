package dev.kickturn.maven;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.luau.internal.ExportOptions;
import dev.kickturn.luau.internal.Exported;
import dev.kickturn.luau.internal.LuauExport;
import dev.kickturn.luau.internal.ir.ExportException;
import dev.kickturn.luau.internal.optimise.Dump;
import dev.kickturn.luau.internal.optimise.Pass;
import dev.kickturn.packaging.internal.Mod;
import dev.kickturn.packaging.internal.ModAssembly;
import dev.kickturn.packaging.internal.ModSources;
import dev.kickturn.packaging.internal.Notices;
import dev.kickturn.processor.internal.clips.AssetFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What the goals share that need the plugin as the game takes it. */
abstract class ModMojo extends PluginMojo {
  private static final Pattern SEPARATOR = Pattern.compile("[,\\s]+");

  private static final Pattern STAGED = Pattern.compile("^(clips|assets)/");

  /** A folder of further files for the root of the plugin's zip. */
  @Parameter(property = "kickturn.data", defaultValue = "${project.basedir}/src/main/mod")
  private File data;

  /** The Thunderstore packages that the plugin needs, as Owner-Name-1.2.3 with commas between. */
  @Parameter(property = "kickturn.dependencies")
  private @Nullable String dependencies;

  /** Writes the Luau without names and layout, which makes it smaller. */
  @Parameter(property = "kickturn.minify", defaultValue = "false")
  private boolean minify;

  /** The compiler's passes to leave out, with commas between, or "all" for each optional one. */
  @Parameter(property = "kickturn.passes.skip")
  private @Nullable String skipPasses;

  /** Logs the compiler's listing, after each pass, of the methods whose names contain this. */
  @Parameter(property = "kickturn.passes.dump")
  private @Nullable String dumpPasses;

  @Parameter(defaultValue = "${plugin.artifacts}", readonly = true, required = true)
  private List<Artifact> sdk;

  abstract void runForPlugin() throws IOException, MojoFailureException;

  /** Most goals have nothing to do for a library. */
  void runForLibrary() throws IOException, MojoFailureException {
    getLog().info("There is nothing to do for a library.");
  }

  @Override
  void run() throws IOException, MojoFailureException {
    if (isLibrary()) {
      runForLibrary();
    } else {
      runForPlugin();
    }
  }

  /** A library is code for plugins to share: it has no annotated class, and no clips or assets. */
  private boolean isLibrary() {
    if (!Files.isDirectory(classesFolder())) {
      return false;
    }
    try (PluginFiles classes = PluginFiles.open(classesFolder())) {
      return classes.paths().stream().noneMatch(STAGED.asPredicate())
          && !UnseenAnnotations.anyIn(classes);
    }
  }

  /** For a module that was a plugin in an earlier build. */
  final void removePlugin() throws IOException {
    Files.deleteIfExists(classesFolder().resolve(Manifest.FILE_NAME));
    Folders.keepOnly(modsRoot(), Set.of());
  }

  /** The export of this build, which is made now if no earlier goal has made it. */
  final Mod mod() throws IOException, MojoFailureException {
    return buildState().get(Mod.class) instanceof Mod mod ? mod : export();
  }

  final Path dataFolder() {
    return data.toPath();
  }

  final Path modFolder(Mod mod) {
    return modsRoot().resolve(mod.identity().id());
  }

  final Mod export() throws IOException, MojoFailureException {
    Mod mod;
    try {
      mod = assemble();
    } catch (MojoFailureException | RuntimeException e) {
      Folders.keepOnly(modsRoot(), Set.of()); // Or tests would run the code of an earlier build.
      throw e;
    }
    mod.writeFolder(modsRoot());
    buildState().put(Mod.class, mod);
    return mod;
  }

  private Mod assemble() throws IOException, MojoFailureException {
    if (!hasProcessorOutput() && Files.isDirectory(classesFolder())) {
      try (PluginFiles classes = PluginFiles.open(classesFolder())) {
        requireNone(UnseenAnnotations.hiddenIn(classes));
      }
    }
    requireProcessorOutput();
    Manifest manifest;
    try (PluginFiles classes = PluginFiles.open(classesFolder())) {
      requireWhole(classes);
      manifest = classes.manifest();
      requireNone(UnseenAnnotations.in(classes, manifest));
    }
    Libraries libraries = new Libraries(project);
    ExportOptions options = options();
    Exported luau = compile(libraries, manifest.entry(), options);
    options.sizeWarning(luau).ifPresent(getLog()::warn);
    Notices notices = new Notices(luau.usesClassLibrary(), libraries.among(luau.usedClassPath()));
    for (Notices.Library library : notices.withoutTerms()) {
      getLog()
          .info(
              library.coordinates()
                  + " is compiled in, and its jar holds no licence. If its terms ask for a notice,"
                  + " put one in "
                  + data);
    }
    ModSources sources =
        new ModSources(
            classesFolder(),
            baseFolder(),
            dataFolder(),
            AssetFolder.list(assetsFolder()),
            items(dependencies));
    return ModAssembly.assemble(sources, luau.source(), luau.needs(), notices);
  }

  private static void requireNone(List<String> unseen) throws MojoFailureException {
    if (!unseen.isEmpty()) {
      throw new MojoFailureException("The plugin is not whole:\n" + String.join("\n", unseen));
    }
  }

  private ExportOptions options() throws MojoFailureException {
    try {
      return new ExportOptions(
          minify,
          Pass.named(items(skipPasses)),
          dumpPasses == null ? null : new Dump(dumpPasses, getLog()::info));
    } catch (IllegalArgumentException e) {
      throw new MojoFailureException("kickturn.passes.skip: " + e.getMessage(), e);
    }
  }

  private Exported compile(Libraries libraries, String entry, ExportOptions options)
      throws IOException, MojoFailureException {
    List<Path> classPath = new ArrayList<>(List.of(classesFolder()));
    classPath.addAll(libraries.paths());
    ExportCache cache =
        new ExportCache(workFolder().resolve("export.properties"), classPath, entry, options, sdk);
    Optional<Exported> earlier = cache.read();
    if (earlier.isPresent() && options.dump() == null) {
      getLog().info("Skipped the export to Luau: no class or library has changed.");
      return earlier.get();
    }
    try {
      Exported luau = LuauExport.compile(classPath, entry, options);
      cache.write(luau);
      getLog().info("Exported " + Text.size(Text.bytes(luau.source())) + " of Luau.");
      return luau;
    } catch (ExportException e) {
      throw new MojoFailureException("The plugin cannot be exported:\n" + e.getMessage(), e);
    }
  }

  private static List<String> items(@Nullable String list) {
    return list == null
        ? List.of()
        : SEPARATOR.splitAsStream(list).filter(it -> !it.isEmpty()).distinct().toList();
  }

  private Path modsRoot() {
    return workFolder().resolve("mod");
  }

  /** Shared by this project's goals for one run of Maven, also with a forked lifecycle. */
  @SuppressWarnings("unchecked") // Maven's map is raw.
  private Map<Object, Object> buildState() {
    return getPluginContext();
  }
}
