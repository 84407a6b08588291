package dev.kickturn.authoring.internal.importing.retargeting;

/** The axes that tools use as the vertical. */
public enum UpAxis {
  Y,
  Z
}
