/**
 * Bakes {@code name.clip.yaml} files. A {@link dev.kickturn.authoring.internal.recipe.RecipeBaker}
 * reads one as a base, layers over it and keys over both, and samples the three into one clip.
 */
@NullMarked
package dev.kickturn.authoring.internal.recipe;

import org.jspecify.annotations.NullMarked;
