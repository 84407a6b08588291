/** Tests a plugin in the real host: see {@link dev.kickturn.testing.PluginTest}. */
@NullMarked
package dev.kickturn.testing;

import org.jspecify.annotations.NullMarked;
