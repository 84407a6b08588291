package dev.kickturn.formats.fas;

import dev.kickturn.Stance;
import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.InputFiles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A clip file that no build of the game refuses, but for a rotation-only mask. Reading checks every
 * value where it lies; only {@link #decode()} builds poses.
 */
public final class FasFile {

  private final FasHeader header;
  private final FasLayout layout;
  private final byte[] file;
  private final ByteBuffer bytes;

  private FasFile(FasHeader header, FasLayout layout, byte[] file) {
    this.header = header;
    this.layout = layout;
    this.file = file;
    bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * Checks a file's bytes and keeps them, so the caller must not change them afterwards.
   *
   * @param name what to call the file in a fault
   * @throws InvalidInputException with the rules that the file breaks
   */
  public static FasFile read(String name, byte[] file) {
    FasHeader header = FasHeader.read(name, file);
    FasFile clip = new FasFile(header, new FasLayout(name, header, file), file);
    List<String> faults = FasValueRules.faults(header, clip.layout, clip.bytes);
    if (!faults.isEmpty()) {
      throw new InvalidInputException(name, faults);
    }
    return clip;
  }

  /** As {@link #read(String, byte[])}, from disk. */
  public static FasFile read(String name, Path file) {
    return read(name, InputFiles.read(name, file, FasHeader.MAX_FILE_BYTES));
  }

  public FasHeader header() {
    return header;
  }

  /** The last frame's time in seconds. */
  public float duration() {
    return time(header.frames() - 1);
  }

  public boolean hasBoard() {
    return layout.hasBoard();
  }

  /** Whether it has a rotation-only mask, even an empty one. Older builds of the game refuse it. */
  public boolean hasRotationOnlyMask() {
    return layout.hasMask();
  }

  /** What the clip costs of a plugin's memory while it is held. */
  public long poseBytes() {
    return FasHeader.poseBytes(header.joints(), header.frames(), hasBoard());
  }

  public int fileBytes() {
    return file.length;
  }

  /** The SHA-256 of the file, in lower-case hex. */
  public String sha256() {
    return Hashes.sha256(file);
  }

  /** Whether the game would take any joint from it. Joints before the hips are never written. */
  public boolean writesBody() {
    return header.joints() > SkaterRig.HIPS;
  }

  /** The main joints that this clip would pull onto their parent in every frame. */
  public JointSet collapsedBones() {
    return SkaterRig.mainBones()
        .without(layout.rotationOnly())
        .filter(joint -> joint < header.joints() && staysAtOrigin(joint));
  }

  /** See {@link SkaterRig#isMadeUp(FasContent)}. */
  public boolean isMadeUp() {
    return SkaterRig.isMadeUp(firstFrame(0, header.joints()), layout.rotationOnly());
  }

  /** How he stands in the first frame, if that can be told. */
  public Optional<Stance> stance() {
    return Stances.of(
        firstFrame(0, header.joints()), hasBoard() ? firstFrame(header.joints(), 1).get(0) : null);
  }

  public FasContent decode() {
    return new FasContent(
        motion(0, header.joints()),
        hasBoard() ? motion(header.joints(), 1) : null,
        header.takeoff(),
        header.landing(),
        layout.rotationOnly());
  }

  private Pose firstFrame(int firstSlot, int slots) {
    Pose first = new Pose(slots);
    float[] values = new float[Pose.CHANNELS];
    for (int joint = 0; joint < slots; joint++) {
      first.set(joint, transform(0, firstSlot + joint, values), 0);
    }
    return first;
  }

  private boolean staysAtOrigin(int joint) {
    Pose one = new Pose(1);
    float[] values = new float[Pose.CHANNELS];
    return IntStream.range(0, header.frames())
        .allMatch(
            frame -> {
              one.set(0, transform(frame, joint, values), 0);
              return one.get(0).position().length() < SkaterRig.NO_LENGTH;
            });
  }

  private Motion motion(int firstSlot, int slots) {
    Motion.Builder motion = Motion.builder();
    Pose pose = new Pose(slots);
    float[] values = new float[Pose.CHANNELS];
    for (int frame = 0; frame < header.frames(); frame++) {
      for (int joint = 0; joint < slots; joint++) {
        if (frame == 0 || layout.moves(firstSlot + joint)) {
          pose.set(joint, transform(frame, firstSlot + joint, values), 0);
        }
      }
      motion.add(time(frame), pose);
    }
    return motion.build();
  }

  private float time(int frame) {
    return bytes.getFloat(layout.timeAt(frame));
  }

  private float[] transform(int frame, int slot, float[] out) {
    int at = layout.transformAt(frame, slot);
    for (int channel = 0; channel < Pose.CHANNELS; channel++) {
      out[channel] = bytes.getFloat(at + channel * Float.BYTES);
    }
    return out;
  }
}
