package dev.kickturn.maven;

import dev.kickturn.formats.internal.Text;
import org.apache.maven.plugin.MojoFailureException;

/** What runs a plugin's code. */
enum Engine {
  JVM,
  LUAU;

  static Engine named(String name) throws MojoFailureException {
    for (Engine engine : values()) {
      if (engine.name().equalsIgnoreCase(name.strip())) {
        return engine;
      }
    }
    throw new MojoFailureException("kickturn.engine must be jvm or luau, not " + Text.quote(name));
  }
}
