package dev.kickturn.vm.internal;

/** Luau cannot run on this computer. The message names the cause and the fix. */
public final class VmUnavailableException extends RuntimeException {
  public VmUnavailableException(String message) {
    super(message);
  }
}
