package dev.kickturn.processor.internal.clips;

import com.palantir.javapoet.CodeBlock;
import dev.kickturn.audio.Sound;
import dev.kickturn.drawing.Picture;
import dev.kickturn.files.PackageFile;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.JsonText;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.assets.Images;
import dev.kickturn.formats.internal.assets.PictureRules;
import dev.kickturn.formats.internal.assets.SoundRules;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.processor.internal.source.JavaSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Checks the assets, and writes the class {@code Assets}. */
public final class AssetsSource {
  private static final String CLASS_NAME = "Assets";

  /** Sounds that authors have, but the game cannot play. */
  private static final List<String> OTHER_SOUNDS = List.of("mp3", "ogg", "flac", "m4a");

  private AssetsSource() {}

  /**
   * Empty if there is no asset, so that the name is the author's to use.
   *
   * @throws InvalidInputException with every file that the game would refuse
   */
  public static Optional<JavaSource> of(String packageName, Map<String, Path> assets) {
    SortedMap<String, ConstantsClass.Constant> constants = new TreeMap<>();
    Map<String, Path> named = new HashMap<>();
    List<String> faults = new ArrayList<>();
    assets.forEach(
        (path, file) -> {
          String name = ClipNames.qualifiedConstant(CLASS_NAME, path);
          Path other = named.putIfAbsent(name.toLowerCase(Locale.ROOT), file);
          if (other != null) {
            faults.add("%s: it and %s would both be %s; rename one".formatted(file, other, name));
          }
          PackagePaths.clipFault(path).ifPresent(fault -> faults.add(file + ": " + fault));
          try {
            constants.put(path, constant(path, file));
          } catch (InvalidInputException e) {
            faults.addAll(e.lines());
          }
        });
    if (!faults.isEmpty()) {
      throw InvalidInputException.ofLines(faults);
    }
    Map<Class<?>, String> lists =
        Map.of(Sound.class, "sounds", Picture.class, "pictures", PackageFile.class, "files");
    return Optional.of(constants)
        .filter(all -> !all.isEmpty())
        .map(all -> new ConstantsClass(CLASS_NAME, "asset", AssetFolder.ROOT, lists, all))
        .map(type -> type.source(packageName, ""));
  }

  private static ConstantsClass.Constant constant(String path, Path file) {
    String place = file.toString();
    if (SoundRules.isSound(path)) {
      byte[] bytes = InputFiles.read(place, file, SoundRules.MAX_FILE_BYTES);
      return constant(Sound.class, path, bytes, Text.seconds(SoundRules.check(place, bytes)));
    }
    if (PictureRules.isPicture(path)) {
      byte[] bytes = InputFiles.read(place, file, PictureRules.MAX_FILE_BYTES);
      Images.Size size = PictureRules.check(place, bytes);
      return constant(Picture.class, path, bytes, size.width() + " x " + size.height() + " pixels");
    }
    if (OTHER_SOUNDS.stream().anyMatch(it -> PackagePaths.hasExtension(path, it))) {
      throw new InvalidInputException(place, "the game plays only WAV; export it as one");
    }
    byte[] bytes = InputFiles.read(place, file, JsonText.MAX_BYTES);
    if (PackagePaths.hasExtension(path, "json")) {
      JsonText.read(place, bytes);
    }
    return constant(PackageFile.class, path, bytes, Text.size(bytes.length));
  }

  private static ConstantsClass.Constant constant(
      Class<?> type, String path, byte[] bytes, String summary) {
    return new ConstantsClass.Constant(
        type, Hashes.sha256(bytes), CodeBlock.of("new $T($S)", type, path), summary);
  }
}
