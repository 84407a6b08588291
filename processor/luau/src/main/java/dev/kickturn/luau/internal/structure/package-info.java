/**
 * Turns a method's SSA form into nested statements over a few locals. TeaVM's decompiler and
 * register allocator are not used: they lose exceptions, operands and the values that a handler
 * sees. Only its classes for expressions are.
 */
@NullMarked
package dev.kickturn.luau.internal.structure;

import org.jspecify.annotations.NullMarked;
