package dev.kickturn.testing;

import dev.kickturn.formats.manifest.Manifest;
import dev.kickturn.host.PluginSource;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** Finds the plugin that a test is about: the first on its class path. */
final class PluginUnderTest {
  private PluginUnderTest() {}

  static PluginSource find(Class<?> test) {
    ClassLoader classPath = test.getClassLoader();
    URL manifest = classPath.getResource(Manifest.FILE_NAME);
    if (manifest == null) {
      throw new ExtensionConfigurationException(
          "There is no "
              + Manifest.FILE_NAME
              + " on the class path, so Kickturn's annotation processor did not run. Build with"
              + " Maven once, or switch annotation processing on in the IDE.");
    }
    return PluginSource.classes(root(manifest), classPath);
  }

  private static Path root(URL manifest) {
    try {
      return manifest.openConnection() instanceof JarURLConnection jar
          ? Path.of(jar.getJarFileURL().toURI())
          : Objects.requireNonNull(Path.of(manifest.toURI()).getParent());
    } catch (IOException | URISyntaxException e) {
      throw new ExtensionConfigurationException("Cannot open " + manifest, e);
    }
  }
}
