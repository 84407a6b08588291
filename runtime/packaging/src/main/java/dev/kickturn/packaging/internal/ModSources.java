package dev.kickturn.packaging.internal;

import java.nio.file.Path;
import java.util.List;

/**
 * What an author's project gives to its package.
 *
 * @param classes the compiler's output, with {@code plugin.yaml} and the clips
 * @param project the folder that may hold a README, an icon and a changelog
 * @param data a folder of further files for the package's root; it need not exist
 * @param dependencies Thunderstore packages, each as {@code Owner-Name-1.2.3}
 */
public record ModSources(Path classes, Path project, Path data, List<String> dependencies) {
  public ModSources {
    dependencies = List.copyOf(dependencies);
  }
}
