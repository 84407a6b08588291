package dev.kickturn.authoring.internal.importing;

import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.TextFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kinds of file that hold motion. The content decides, and the name only where that cannot. */
enum MotionFormat {
  CLIP("FAS[123]", "fas", "clip"),
  BVH("(?i)HIERARCHY", "bvh"),
  GLTF("glTF|\\{\\s*\"", "gltf", "glb", "vrma", "vrm"),
  ROBLOX("<roblox|<\\?xml[^>]*>\\s*<roblox", "rbxmx"),
  FBX("Kaydara FBX|; FBX|FBXHeaderExtension", "fbx");

  private static final int TELLING_BYTES = 512;

  private final Pattern start;

  @SuppressWarnings("ImmutableEnumChecker") // It is made by List.of.
  private final List<String> extensions;

  MotionFormat(String start, String... extensions) {
    this.start = Pattern.compile(start);
    this.extensions = List.of(extensions);
  }

  static Optional<MotionFormat> byName(String fileName) {
    return Stream.of(values())
        .filter(
            it -> it.extensions.stream().anyMatch(end -> PackagePaths.hasExtension(fileName, end)))
        .findFirst();
  }

  /** Throws an {@link InvalidInputException} that says what the file is instead. */
  static MotionFormat of(Path file, Notes notes) {
    String name = file.toString();
    if (PackagePaths.isRecipe(name)) {
      throw notes.fault("this is a recipe, so bake it");
    }
    String text = startOf(file).stripLeading();
    if (text.startsWith("version https://git-lfs")) {
      throw notes.fault(
          "this is a Git LFS pointer, not the motion; run `git lfs pull` to get the file");
    }
    return Stream.of(values())
        .filter(it -> it.start.matcher(text).lookingAt())
        .findFirst()
        .or(() -> byName(name))
        .orElseThrow(() -> notes.fault(unknown(name)));
  }

  /** A file that cannot be read is left to its reader, which says why. */
  private static String startOf(Path file) {
    try (InputStream in =
        Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
      return TextFiles.decode(in.readNBytes(TELLING_BYTES));
    } catch (IOException unreadable) {
      return "";
    }
  }

  private static String unknown(String name) {
    for (String extension : List.of("blend", "dae")) {
      if (PackagePaths.hasExtension(name, extension)) {
        return "." + extension + " files cannot be imported; export glTF or BVH from Blender";
      }
    }
    return PackagePaths.hasExtension(name, "rbxm")
        ? "this is a binary .rbxm file; save it as .rbxmx in Roblox Studio"
        : "this is no motion file: those are .bvh, .fbx, .gltf, .glb, .vrma, .rbxmx, .clip or .fas";
  }
}
