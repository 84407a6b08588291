package dev.kickturn.testing;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.PluginSource;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** Finds the plugin that a test is about: the first on its class path, or its export. */
final class PluginUnderTest {
  static final String ENGINE = "kickturn.engine";

  private PluginUnderTest() {}

  static PluginSource find(ClassLoader classPath, String engine) {
    URL manifest = classPath.getResource(Manifest.FILE_NAME);
    if (manifest == null) {
      throw new ExtensionConfigurationException(
          "There is no "
              + Manifest.FILE_NAME
              + " on the class path, so Kickturn's annotation processor did not run. Build with"
              + " Maven once, or switch annotation processing on in the IDE.");
    }
    return switch (engine.strip().toLowerCase(Locale.ROOT)) {
      case "jvm" -> PluginSource.classes(root(manifest), classPath);
      case "luau" -> PluginSource.of(exportedFrom(root(manifest)));
      default ->
          throw new ExtensionConfigurationException(
              ENGINE + " must be jvm or luau, not " + Text.quote(engine) + ".");
    };
  }

  private static Path exportedFrom(Path classes) {
    try (PluginFiles files = PluginFiles.open(classes)) {
      Path mod = classes.resolveSibling("kickturn/mod").resolve(files.manifest().identity().id());
      if (!Files.isRegularFile(mod.resolve(GameManifest.FILE_NAME))) {
        throw new ExtensionConfigurationException(
            "%s is luau, but there is no exported plugin in %s. Maven exports it before the tests: run mvn test -D%s=luau."
                .formatted(ENGINE, mod, ENGINE));
      }
      return mod;
    }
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
