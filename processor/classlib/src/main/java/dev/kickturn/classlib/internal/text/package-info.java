/** What the stand-ins for String, its builders and Character are made of. */
@NullMarked
package dev.kickturn.classlib.internal.text;

import org.jspecify.annotations.NullMarked;
