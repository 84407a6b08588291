package dev.kickturn;

/** A clip file in the plugin's package, with the facts that the build read from it. */
public interface PackagedClip extends Clip, ClipInfo {}
