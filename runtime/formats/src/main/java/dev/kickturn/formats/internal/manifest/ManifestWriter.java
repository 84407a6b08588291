package dev.kickturn.formats.internal.manifest;

import dev.kickturn.formats.internal.yaml.GeneratedYaml;

/** Writes {@code plugin.yaml}. */
public final class ManifestWriter {
  private ManifestWriter() {}

  public static String write(Manifest manifest) {
    return "# Written by Kickturn from the plugin's POM, code and clips. Do not edit.\n"
        + GeneratedYaml.write(ManifestFile.of(manifest));
  }
}
