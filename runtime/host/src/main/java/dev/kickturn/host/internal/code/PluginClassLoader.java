package dev.kickturn.host.internal.code;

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
  private final ClassLoader libraries;

  PluginClassLoader(String id, Path location, ClassLoader libraries) {
    super(id, new URL[] {url(location)}, new ApiClassLoader());
    this.libraries = libraries;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try {
      return super.findClass(name);
    } catch (ClassNotFoundException notItsOwn) {
      return libraries.loadClass(name);
    }
  }

  private static URL url(Path location) {
    try {
      return location.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
