package dev.kickturn.host.internal.code;

import dev.kickturn.internal.link.ApiPackage;
import dev.kickturn.internal.link.Entry;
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
  private static final ClassLoader HOST = Entry.class.getClassLoader();

  private final ClassLoader libraries;

  PluginClassLoader(String id, Path location, ClassLoader libraries) {
    super(id, new URL[] {url(location)}, getPlatformClassLoader());
    this.libraries = libraries;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith("dev.kickturn.") && isApi(name)) {
      return HOST.loadClass(name);
    }
    try {
      return super.findClass(name);
    } catch (ClassNotFoundException notItsOwn) {
      return libraries.loadClass(name);
    }
  }

  private static boolean isApi(String name) {
    try {
      return HOST.loadClass(name).getPackage().isAnnotationPresent(ApiPackage.class);
    } catch (ClassNotFoundException | LinkageError notTheHosts) {
      return false;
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
