package dev.kickturn.maven;

import java.io.IOException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Compiles the plugin to Luau, and writes its mod folder into target/kickturn/mod. */
@Mojo(
    name = "export",
    defaultPhase = LifecyclePhase.PROCESS_CLASSES,
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    threadSafe = true)
public final class ExportMojo extends ModMojo {
  @Override
  void runForPlugin() throws IOException, MojoFailureException {
    export();
  }

  @Override
  void runForLibrary() throws IOException {
    removePlugin();
    getLog()
        .info(
            "No class has a Kickturn annotation, so this module is a library: it gets a jar, and no zip.");
  }
}
