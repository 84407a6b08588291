package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

/** How a program ended. Both methods return its output, for further assertions. */
record Result(int status, String output) {
  String succeeds() {
    assertThat(status).as(output).isZero();
    return output;
  }

  String fails() {
    assertThat(status).as(output).isEqualTo(1);
    assertThat(output).doesNotContain("\tat ");
    return output;
  }
}
