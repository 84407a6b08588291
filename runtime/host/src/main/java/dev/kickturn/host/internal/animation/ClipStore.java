package dev.kickturn.host.internal.animation;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.Text;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.pack.PluginFiles;
import dev.kickturn.formats.rules.PackagePaths;
import dev.kickturn.host.internal.base.Arguments;
import dev.kickturn.internal.Limits;
import java.util.HashMap;
import java.util.Map;

/** The clips that one plugin holds, and the memory that they are charged. */
final class ClipStore {
  private static final String RECORDING = "rec:";

  private final PluginFiles files;
  private final Map<String, HeldClip> held = new HashMap<>();
  private int recordings;

  ClipStore(PluginFiles files) {
    this.files = files;
  }

  /** The clip of this name, read on first use. */
  HeldClip get(String name) {
    HeldClip clip = held.get(checkName(name));
    return clip != null ? clip : hold(name, read(name));
  }

  /** Names and charges a recording, whether or not there is room for it. */
  HeldClip addRecording(FasContent content) {
    return hold(RECORDING + ++recordings, content);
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
    HeldClip clip = HeldClip.of(name, content);
    held.put(name, clip);
    return clip;
  }

  private FasContent read(String name) {
    if (name.startsWith(RECORDING)) {
      throw new IllegalArgumentException("there is no recording " + Text.quote(name));
    }
    Arguments.reject(PackagePaths.clipFault(name));
    try {
      byte[] file = files.read(files.resolve(name).orElse(name), FasHeader.MAX_FILE_BYTES);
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

  private static String checkName(String name) {
    return Arguments.checkLength("the clip name", name, 0, Limits.CLIP_NAME_BYTES);
  }
}
