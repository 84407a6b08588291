/**
 * The class library of exported plugins, where it differs from TeaVM's. None of it runs on the JVM.
 *
 * <p>Below this package, {@code java.lang.KString} stands for {@code java.lang.String}: it replaces
 * that class, or with {@link dev.kickturn.classlib.internal.Patch} some of its members. A method
 * that the JDK has and such a class lacks fails the export, at the line that calls it.
 */
@NullMarked
package dev.kickturn.classlib.internal;

import org.jspecify.annotations.NullMarked;
