package dev.kickturn.host.internal.code;

import dev.kickturn.internal.link.ApiPackage;
import dev.kickturn.internal.link.Entry;

/** Gives the JDK and the host's API, and nothing else of the host. */
public final class ApiClassLoader extends ClassLoader {
  private static final ClassLoader HOST = Entry.class.getClassLoader();

  public ApiClassLoader() {
    super(getPlatformClassLoader());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith("dev.kickturn.") && isApi(name)) {
      return HOST.loadClass(name);
    }
    throw new ClassNotFoundException(name);
  }

  private static boolean isApi(String name) {
    try {
      return HOST.loadClass(name).getPackage().isAnnotationPresent(ApiPackage.class);
    } catch (ClassNotFoundException | LinkageError notTheHosts) {
      return false;
    }
  }
}
