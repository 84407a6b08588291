package dev.kickturn.vm.internal;

/** The VM has ended for good, as when its code broke a limit. */
public final class VmStopped extends RuntimeException {
  private final String why;

  public VmStopped(String why) {
    super(why);
    this.why = why;
  }

  public String why() {
    return why;
  }
}
