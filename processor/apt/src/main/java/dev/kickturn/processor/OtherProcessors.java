package dev.kickturn.processor;

import java.util.ServiceLoader;
import javax.annotation.processing.Processor;

/** Whether other processors may take part in a compile. No compiler's API says so. */
final class OtherProcessors {
  private OtherProcessors() {}

  /** Whether another jar of the processor path declares any. A module could do so unseen. */
  static boolean areOnPath() {
    String services = "META-INF/services/" + Processor.class.getName();
    return OtherProcessors.class.getModule().isNamed()
        || OtherProcessors.class.getClassLoader().resources(services).distinct().count() > 1;
  }

  /**
   * For a processor's constructor: whether the compiler is searching the path. Otherwise it was
   * given a list of processors, and the path says nothing about the others.
   */
  static boolean callerIsDiscovering() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getClassName().startsWith(ServiceLoader.class.getName())) {
        return true;
      }
    }
    return false;
  }
}
