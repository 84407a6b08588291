package dev.kickturn.processor.internal.clips;

import dev.kickturn.Stance;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.fas.SkaterRig;
import java.util.List;
import java.util.Optional;

/**
 * What the build needs to know of a valid clip, without holding on to its bytes.
 *
 * @param madeUp whether it overwrites the joints that are not public with blanks
 * @param collapsedBones the names of the main bones to which it gives no length
 */
public record ClipFacts(
    FasHeader header,
    float duration,
    boolean hasBoard,
    boolean hasRotationOnlyMask,
    long poseBytes,
    boolean writesBody,
    boolean madeUp,
    List<String> collapsedBones,
    Optional<Stance> stance) {

  static ClipFacts of(FasFile file) {
    return new ClipFacts(
        file.header(),
        file.duration(),
        file.hasBoard(),
        file.hasRotationOnlyMask(),
        file.poseBytes(),
        file.writesBody(),
        file.isMadeUp(),
        file.collapsedBones().stream().mapToObj(SkaterRig::name).toList(),
        file.stance());
  }
}
