package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.Outcome;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.host.internal.slices.files.DataFilesSlice;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.calls.ClipFileCalls;
import java.util.HashMap;
import java.util.Map;

/** The clips that one plugin holds, and the memory that they are charged. */
final class ClipStore {

  private final Guest plugin;
  private final GameLibrary library;
  private final PluginFiles files;
  private final Map<String, byte[]> dataFolder;
  private final Map<String, HeldClip> held = new HashMap<>();
  private int numbered;

  ClipStore(Guest plugin, GameLibrary library) {
    this.library = library;
    this.plugin = plugin;
    files = plugin.files();
    dataFolder = plugin.data().files();
  }

  /** The clip of this name, read on first use. */
  HeldClip get(String name) {
    HeldClip clip = held.get(checkName(name));
    if (clip != null) {
      return clip;
    }
    return name.startsWith("game:")
        ? addMade(name, library.get(name, plugin.world().clock()))
        : hold(name, read(name));
  }

  /** Names and charges a recording, whether or not there is room for it. */
  HeldClip addRecording(FasContent content) {
    return hold("rec:" + ++numbered, content);
  }

  /** Names and charges a clip that was made from another. */
  HeldClip addMade(FasContent content) {
    return addMade("clip:" + ++numbered, content);
  }

  /** An earlier clip of that name is let go first. */
  HeldClip addMade(String name, FasContent content) {
    forget(name);
    if (!hasRoomFor(content.poseBytes())) {
      throw new IllegalArgumentException("its clips hold too much already for another");
    }
    return hold(name, content);
  }

  /** A clip that was read from that path stays as it is until it is forgotten. */
  Outcome save(HeldClip clip, String path) {
    Arguments.reject(PackagePaths.fault(checkName(path)));
    byte[] file = FasWriter.write(clip.content());
    int megabytes = plugin.build() == GameBuild.NEWEST ? 64 : 8;
    if (file.length > megabytes << 20) {
      return Outcome.refused("a clip file is at most " + megabytes + " MB");
    }
    return DataFilesSlice.put(plugin, path, file);
  }

  void forget(String name) {
    held.remove(checkName(name));
  }

  void clear() {
    held.clear();
  }

  boolean hasRoomFor(long bytes) {
    return heldBytes() + bytes <= Limits.POSE_BYTES;
  }

  private long heldBytes() {
    return held.values().stream().mapToLong(clip -> clip.content().poseBytes()).sum();
  }

  private HeldClip hold(String name, FasContent content) {
    HeldClip clip = new HeldClip(name, content);
    held.put(name, clip);
    plugin.meter().note(Budget.POSE_BYTES, heldBytes());
    return clip;
  }

  private FasContent read(String name) {
    if (name.matches("(?s)(rec|clip|edit):.*")) {
      throw new IllegalArgumentException("the plugin holds no clip " + Text.quote(name));
    }
    try {
      byte[] file = name.startsWith(ClipFileCalls.PREFIX) ? savedFile(name) : packagedFile(name);
      long needed = FasHeader.read(name, file).roomBytes();
      if (!hasRoomFor(needed)) {
        throw new IllegalArgumentException(
            "%s needs %s of memory, and the plugin's clips hold %s of their %s already"
                .formatted(
                    name, Text.size(needed), Text.size(heldBytes()), Text.size(Limits.POSE_BYTES)));
      }
      return FasFile.read(name, file).decode();
    } catch (InvalidInputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private byte[] packagedFile(String path) {
    Arguments.reject(PackagePaths.clipFault(path));
    return files.read(files.resolve(path).orElse(path), FasHeader.MAX_FILE_BYTES);
  }

  private byte[] savedFile(String name) {
    plugin.functions().require("files", "a clip from the data folder");
    byte[] file = dataFolder.get(name.substring(ClipFileCalls.PREFIX.length()));
    if (file == null) {
      throw new IllegalArgumentException("no clip is saved as " + Text.quote(name));
    }
    return file;
  }

  private static String checkName(String name) {
    return Arguments.checkLength("the clip name", name, 0, Limits.CLIP_NAME_BYTES);
  }
}
