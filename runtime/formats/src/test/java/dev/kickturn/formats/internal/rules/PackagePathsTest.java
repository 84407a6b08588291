package dev.kickturn.formats.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class PackagePathsTest {
  @ParameterizedTest
  @ValueSource(strings = {"a", "clips/big flip (2).fas", ".a/..b/~#%.x", "console/com10.fas"})
  void oddButLegalPathsPass(String path) {
    assertThat(PackagePaths.fault(path)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "'', is empty",
    "/clips/a.fas, starts with /",
    "clips\\a.fas, backslash",
    "C:/a.fas, has \":\"",
    "what?.fas, has \"?\"",
    "clips/é.fas, printable ASCII",
    "clips//a.fas, part that is empty",
    "clips/, part that is empty",
    "./a.fas, part that is empty",
    "clips/../a.fas, part that is empty",
    "clips./a.fas, ends in a dot or a space",
    "clips /a.fas, ends in a dot or a space",
    "clips/CON.fas, device",
    "aux/a.fas, device",
    "lpt1.a.b, device"
  })
  void aBadPathIsQuotedWithItsRule(String path, String rule) {
    assertThat(PackagePaths.fault(path).orElseThrow()).contains("\"" + path + "\"", rule);
  }

  @Test
  void aPathMayHave260BytesAndAClipsName200() {
    assertThat(PackagePaths.fault("a".repeat(260))).isEmpty();
    assertThat(PackagePaths.fault("a".repeat(261))).isPresent();
    assertThat(PackagePaths.clipFault("a".repeat(200))).isEmpty();
    assertThat(PackagePaths.clipFault("a".repeat(201))).isPresent();
  }

  @Test
  void pathsEqualButForCaseCollide() {
    assertThat(PackagePaths.collisionKey("CLIPS/A.fas"))
        .isEqualTo(PackagePaths.collisionKey("clips/a.FAS"))
        .isNotEqualTo(PackagePaths.collisionKey("clips/b.fas"));
  }
}
