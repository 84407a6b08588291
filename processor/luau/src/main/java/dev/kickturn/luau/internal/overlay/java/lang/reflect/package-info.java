/** Stand-ins for {@code java.lang.reflect}: arrays, and nothing about members. */
@NullMarked
package dev.kickturn.luau.internal.overlay.java.lang.reflect;

import org.jspecify.annotations.NullMarked;
