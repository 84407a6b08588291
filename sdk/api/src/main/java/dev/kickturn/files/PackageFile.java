package dev.kickturn.files;

import dev.kickturn.binding.AsValue;

/**
 * A file that the plugin ships. The build makes one in {@code Assets} for each file in {@code
 * src/main/assets} that is no sound and no picture.
 *
 * @param path from the package's root, such as {@code assets/spots.json}
 */
@AsValue
public record PackageFile(String path) {}
