/** Only tests. Without a main class folder, Maven's compiler would warn on every build. */
@NullMarked
package dev.kickturn.builds;

import org.jspecify.annotations.NullMarked;
