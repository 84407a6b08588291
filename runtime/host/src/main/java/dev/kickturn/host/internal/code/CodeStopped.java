package dev.kickturn.host.internal.code;

/** An engine ended a plugin's code for good, because it broke a limit. */
public final class CodeStopped extends RuntimeException {
  private final String why;

  public CodeStopped(String why) {
    super(why);
    this.why = why;
  }

  public String why() {
    return why;
  }
}
