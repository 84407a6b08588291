package dev.kickturn.dev.internal;

import dev.kickturn.authoring.internal.importing.ImportOptions;
import dev.kickturn.authoring.internal.importing.Imported;
import dev.kickturn.authoring.internal.importing.Importer;
import dev.kickturn.authoring.internal.recipe.RecipeBaker;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.preview.internal.Playable;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What there is to play in one clip, layer, recipe or motion file. */
final class LooseClips {
  private final Path file;
  private final String name;
  private final Set<Path> inputs;
  private final RecipeBaker baker = new RecipeBaker(Path.of(""));

  /** The inputs get each file that is read, also if that ends in a fault. */
  LooseClips(Path file, Set<Path> inputs) {
    this.file = file;
    this.inputs = inputs;
    Path here = Path.of("").toAbsolutePath();
    name = (file.startsWith(here) ? here.relativize(file) : file).toString().replace('\\', '/');
  }

  static boolean isOne(Path file) {
    String name = file.toString();
    return PackagePaths.isRecipe(name)
        || Importer.isMotionFile(name)
        || Stream.of("fas", "clip", "layer").anyMatch(it -> PackagePaths.hasExtension(name, it));
  }

  List<Playable> read() {
    if (Importer.isMotionFile(name)) {
      return animations();
    }
    byte[] bytes =
        PackagePaths.isRecipe(name)
            ? bake()
            : InputFiles.read(name, file, FasHeader.MAX_FILE_BYTES);
    if (PackagePaths.isLayer(name) || PackagePaths.isLayerRecipe(name)) {
      return List.of(Playable.ofLayer(name, null, LayerFile.read(name, bytes), bytes.length));
    }
    FasFile clip = FasFile.read(name, bytes);
    return List.of(Playable.ofClip(name, null, clip));
  }

  List<String> warnings() {
    return baker.warnings();
  }

  private byte[] bake() {
    try {
      return baker.bake(file);
    } finally {
      inputs.addAll(baker.inputs());
    }
  }

  /** A file may have a hundred, so each is imported only when it is chosen. */
  private List<Playable> animations() {
    List<String> animations = Importer.animations(name, file);
    if (animations.size() <= 1) {
      Imported only = Importer.read(name, file, ImportOptions.DEFAULT);
      inputs.addAll(only.inputs());
      return List.of(Playable.ofImport(name, null, () -> made(only)));
    }
    return animations.stream()
        .map(
            it ->
                Playable.ofImport(
                    it,
                    name,
                    () -> made(Importer.read(name, file, ImportOptions.DEFAULT.withAnimation(it)))))
        .toList();
  }

  private Playable.Made made(Imported imported) {
    return new Playable.Made(
        FasFile.read(name, FasWriter.write(imported.clip())),
        imported.warnings().stream()
            .filter(it -> !it.equals(Importer.SIMULATOR_ONLY))
            .map(it -> "Warning: " + it)
            .toList());
  }
}
