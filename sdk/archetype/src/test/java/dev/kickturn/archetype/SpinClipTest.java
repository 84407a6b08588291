package dev.kickturn.archetype;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SpinClipTest {
  @Test
  void theCommittedClipIsWhatTheGeneratorWrites() {
    assertThat(SpinClip.FILE).hasBinaryContent(SpinClip.bytes());
  }
}
