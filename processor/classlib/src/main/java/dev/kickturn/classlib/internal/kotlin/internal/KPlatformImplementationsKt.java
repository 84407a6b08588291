package dev.kickturn.classlib.internal.kotlin.internal;

/** Names the platform without looking for it. */
public final class KPlatformImplementationsKt {
  public static final KPlatformImplementations IMPLEMENTATIONS = new KPlatformImplementations();

  private KPlatformImplementationsKt() {}
}
