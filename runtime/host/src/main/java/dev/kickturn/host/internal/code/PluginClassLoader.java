package dev.kickturn.host.internal.code;

import dev.kickturn.Animation;
import dev.kickturn.internal.PluginEntry;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/**
 * Gives a plugin the host's API, its own classes and its libraries, and nothing else of the host or
 * of another plugin. Its own classes come before its libraries', so each load has fresh statics.
 */
final class PluginClassLoader extends URLClassLoader {
  private static final String API = Animation.class.getPackageName();
  private static final String API_INTERNALS = PluginEntry.class.getPackageName() + ".";

  private final ClassLoader libraries;

  PluginClassLoader(String id, Path location, ClassLoader libraries) {
    super(id, new URL[] {url(location)}, getPlatformClassLoader());
    this.libraries = libraries;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    ClassLoader host = PluginEntry.class.getClassLoader();
    if (isInApiPackage(name) && host.getResource(name.replace('.', '/') + ".class") != null) {
      return host.loadClass(name);
    }
    try {
      return super.findClass(name);
    } catch (ClassNotFoundException notItsOwn) {
      return libraries.loadClass(name);
    }
  }

  private static boolean isInApiPackage(String name) {
    return name.startsWith(API_INTERNALS)
        || name.startsWith(API + ".events.")
        || name.startsWith(API + ".dsl.")
        || name.startsWith(API + ".sequences.")
        || name.startsWith(API + ".states.")
        || (name.startsWith(API + ".") && name.lastIndexOf('.') == API.length());
  }

  private static URL url(Path location) {
    try {
      return location.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
