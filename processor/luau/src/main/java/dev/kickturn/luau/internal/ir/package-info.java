/** What every stage needs to read TeaVM's instructions, and to refuse one at its line. */
@NullMarked
package dev.kickturn.luau.internal.ir;

import org.jspecify.annotations.NullMarked;
