/** Makes a plugin's package for the game and Thunderstore, checks it, and deploys it. */
@NullMarked
package dev.kickturn.packaging.internal;

import org.jspecify.annotations.NullMarked;
