package dev.kickturn.processor.internal.clips;

import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.motion.Mirror;
import dev.kickturn.internal.dsl.Twins;
import java.util.List;

/** The mirror image of a trick's clip, which the processor adds to the package. */
public record Twin(ClipFile original) {
  /** One for each clip that has a takeoff mark. */
  public static List<Twin> allOf(ClipFolder folder) {
    return folder.clips().stream()
        .filter(clip -> clip.facts().filter(facts -> facts.header().takeoff() >= 0).isPresent())
        .map(Twin::new)
        .toList();
  }

  public String path() {
    return Twins.FOLDER + original.path();
  }

  public byte[] bake() {
    return FasWriter.write(Mirror.of(FasFile.read(original.path(), original.file()).decode()));
  }
}
