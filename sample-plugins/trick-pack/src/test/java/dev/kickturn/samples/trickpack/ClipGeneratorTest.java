package dev.kickturn.samples.trickpack;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ClipGeneratorTest {
  @Test
  void theCommittedClipsAreWhatTheGeneratorWrites() {
    assertThat(Clips.all()).hasSameSizeAs(ClipGenerator.clips().keySet());
    ClipGenerator.clips()
        .forEach(
            (name, bytes) ->
                assertThat(ClipGenerator.FOLDER.resolve(name)).hasBinaryContent(bytes));
  }
}
