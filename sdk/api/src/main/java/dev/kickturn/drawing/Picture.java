package dev.kickturn.drawing;

import dev.kickturn.binding.AsValue;

/**
 * A PNG or JPEG that the plugin ships, of at most 512 by 512 pixels and 2 MiB. The build checks
 * those in {@code src/main/assets} and makes one in {@code Assets} for each. A plugin can draw 32.
 *
 * @param path from the package's root, such as {@code assets/badge.png}
 */
@AsValue
public record Picture(String path) {}
