package dev.kickturn.fbx.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/**
 * Turns the FBX file {@code in} into the GLB file {@code out}, both in the current folder. For a
 * file that Assimp refuses, it leaves the reason in {@code refused}.
 */
public final class FbxToGltf {
  private FbxToGltf() {}

  public static void main(String[] arguments) throws IOException {
    byte[] file = Files.readAllBytes(Path.of("in"));
    AIPropertyStore options = requireNonNull(Assimp.aiCreatePropertyStore());
    // Joints' pivots stay nodes of their own, since Assimp can crash when it folds them in.
    Assimp.aiSetImportPropertyInteger(options, Assimp.AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 1);
    for (String needless :
        List.of(
            Assimp.AI_CONFIG_IMPORT_FBX_READ_MATERIALS,
            Assimp.AI_CONFIG_IMPORT_FBX_READ_TEXTURES,
            Assimp.AI_CONFIG_IMPORT_FBX_READ_CAMERAS,
            Assimp.AI_CONFIG_IMPORT_FBX_READ_LIGHTS)) {
      Assimp.aiSetImportPropertyInteger(options, needless, 0);
    }
    // From memory, so that it opens no file that this one names.
    AIScene scene =
        Assimp.aiImportFileFromMemoryWithProperties(
            MemoryUtil.memAlloc(file.length).put(file).flip(),
            Assimp.aiProcess_Triangulate,
            "fbx",
            options);
    if (scene == null) {
      Files.writeString(Path.of("refused"), String.valueOf(Assimp.aiGetErrorString()));
    } else if (Assimp.aiExportScene(scene, "glb2", "out", 0) != Assimp.aiReturn_SUCCESS) {
      Files.writeString(Path.of("refused"), "its scene is not whole");
    }
  }
}
