package dev.kickturn.packaging.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What an author's project gives to its package.
 *
 * @param classes the compiler's output, with {@code plugin.yaml} and the clips
 * @param project the folder that may hold a README, an icon and a changelog
 * @param data a folder of further files for the package's root; it need not exist
 * @param assets the checked sounds, pictures and files, by their paths in the package
 * @param dependencies Thunderstore packages, each as {@code Owner-Name-1.2.3}
 */
public record ModSources(
    Path classes, Path project, Path data, Map<String, Path> assets, List<String> dependencies) {
  public ModSources {
    dependencies = List.copyOf(dependencies);
  }
}
