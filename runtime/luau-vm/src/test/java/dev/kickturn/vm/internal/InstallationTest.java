package dev.kickturn.vm.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs with a stand-in for npm, so that no test needs the network. */
class InstallationTest {
  private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
  private static final String INSTALLS =
      """
      const fs = require('fs'), root = 'node_modules/luau-web/';
      fs.mkdirSync(root + 'src/lib', {recursive: true});
      fs.writeFileSync(root + 'package.json', process.argv.slice(2).join(' '));
      fs.writeFileSync(root + 'src/lib/Luau.Web.Asyncify.js', '');
      """;

  @TempDir Path folder;
  private final Map<String, String> properties = new HashMap<>();
  private final Map<String, String> environment = new HashMap<>();
  private final Computer computer = new Computer(properties::get, environment::get);
  private final List<String> notices = new CopyOnWriteArrayList<>();
  private Path programs;

  @BeforeEach
  void setUp() throws IOException {
    programs = Files.createDirectory(folder.resolve("my programs"));
    properties.put("os.name", System.getProperty("os.name"));
    properties.put("user.home", folder.toString());
    environment.put("PATH", programs.toString());
  }

  @Test
  void theCacheFollowsThePlatformUnlessItIsNamed() {
    properties.put("os.name", "Linux");
    assertThat(computer.cache()).isEqualTo(folder.resolve(".cache/kickturn"));
    environment.put("XDG_CACHE_HOME", folder.resolve("xdg").toString());
    assertThat(computer.cache()).isEqualTo(folder.resolve("xdg/kickturn"));
    properties.put("os.name", "Mac OS X");
    assertThat(computer.cache()).isEqualTo(folder.resolve("Library/Caches/kickturn"));
    properties.put("os.name", "Windows 11");
    environment.put("LOCALAPPDATA", folder.resolve("Local").toString());
    assertThat(computer.cache()).isEqualTo(folder.resolve("Local/kickturn"));
    environment.put("KICKTURN_CACHE", folder.resolve("a").toString());
    assertThat(computer.cache()).isEqualTo(folder.resolve("a"));
    properties.put("kickturn.cache", folder.resolve("b").toString());
    assertThat(computer.cache()).isEqualTo(folder.resolve("b"));
    properties.put("kickturn.cache", "\"" + folder.resolve("b & c") + "\" ");
    assertThat(computer.cache()).isEqualTo(folder.resolve("b & c"));
    properties.put("kickturn.cache", "a\0b");
    assertThatThrownBy(computer::cache).isInstanceOf(VmUnavailableException.class);
  }

  @Test
  void windowsGetsNpmsBatchFile() throws IOException {
    properties.put("os.name", "Windows 11");
    executable("npm", "");
    executable("npm.cmd", "");
    assertThat(computer.find("npm")).contains(programs.resolve("npm.cmd"));
  }

  @Test
  void aMissingProgramIsNamedWithTheFix() throws IOException {
    assertUnavailable("needs node, which is not on the PATH", "Install Node.js 20");
    program("node", "");
    assertUnavailable("needs npm, which is not on the PATH", "Install Node.js 20");
  }

  @Test
  void itInstallsOnceWithoutScriptsAndSaysSo() throws IOException {
    program("node", "");
    program("npm", INSTALLS);
    prepare();
    assertThat(prepare().script().resolveSibling("node_modules/luau-web/package.json"))
        .content()
        .contains("--ignore-scripts");
    assertThat(notices).singleElement().asString().contains("luau-web 1.4.0");
  }

  @Test
  void aFailedInstallLeavesNothingAndTellsWhatNpmSaid() throws IOException {
    program("node", "");
    program("npm", INSTALLS + "console.error('no network'); process.exit(1)");
    assertUnavailable("npm could not install", "no network");
    assertThat(computer.cache()).isEmptyDirectory();
  }

  @Test
  void twoBuildsAtOnceBothMendADamagedCache() throws IOException {
    program("node", "");
    program("npm", INSTALLS);
    Files.createDirectories(computer.cache().resolve("luau-web-1.4.0/node_modules"));
    CompletableFuture<Installation> other = CompletableFuture.supplyAsync(this::prepare);
    assertThat(prepare()).isEqualTo(other.join());
    assertThat(other.join().script()).exists();
    assertThat(computer.cache().toFile().list()).containsOnly("luau-web-1.4.0", "lock");
  }

  @Test
  void aNodeThatCannotStartTheVmIsReported() throws IOException {
    program("node", "console.error('too old'); process.exit(1)");
    program("npm", INSTALLS);
    assertThatThrownBy(() -> LuauVm.start(prepare()))
        .isInstanceOf(VmUnavailableException.class)
        .hasMessageContainingAll("cannot start Luau", "too old", "Install Node.js 20");
  }

  private Installation prepare() {
    return Installation.prepare(computer, notices::add);
  }

  private void assertUnavailable(String... parts) {
    assertThatThrownBy(this::prepare)
        .isInstanceOf(VmUnavailableException.class)
        .hasMessageContainingAll(parts);
  }

  private void program(String name, String javaScript) throws IOException {
    Path script = Files.writeString(folder.resolve(name + ".cjs"), javaScript);
    String command = "\"%s\" \"%s\"".formatted(Computer.THIS.find("node").orElseThrow(), script);
    if (WINDOWS) {
      executable(name + ".cmd", "@" + command + " %*\r\n");
    } else {
      executable(name, "#!/bin/sh\nexec " + command + " \"$@\"\n");
    }
  }

  private void executable(String name, String content) throws IOException {
    assertThat(Files.writeString(programs.resolve(name), content).toFile().setExecutable(true))
        .isTrue();
  }
}
