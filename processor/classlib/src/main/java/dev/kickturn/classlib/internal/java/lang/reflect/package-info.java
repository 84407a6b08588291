/** Stand-ins for {@code java.lang.reflect}: arrays, and nothing about members. */
@NullMarked
package dev.kickturn.classlib.internal.java.lang.reflect;

import org.jspecify.annotations.NullMarked;
