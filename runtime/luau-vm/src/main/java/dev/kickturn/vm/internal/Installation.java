package dev.kickturn.vm.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.FileTrees;
import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.OutputFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Node, and the script that starts the VM from the user's cache. The npm package is installed in a
 * folder of its own and then renamed, so neither a second build nor an interruption sees half of
 * it.
 */
record Installation(Path node, Path script) {
  static final String GET_NODE =
      "Install Node.js 20 or newer from https://nodejs.org, which brings npm too, and open a new"
          + " terminal or restart the IDE.";

  private static final String VERSION = "1.4.0";
  private static final String PACKAGE = "luau-web " + VERSION;
  private static final int NPM_MINUTES = 5;
  private static final List<String> NEEDED =
      List.of("package.json", "src/lib/Luau.Web.Asyncify.js");

  /** Installs what is missing, and tells {@code notices} if that takes a download. */
  static Installation prepare(Computer computer, Consumer<String> notices) {
    Path node = program(computer, "node", "Running Luau");
    Path folder = computer.cache().resolve("luau-web-" + VERSION);
    try {
      if (!isComplete(folder)) {
        Path npm = program(computer, "npm", "Installing the Luau VM (" + PACKAGE + ")");
        notices.accept(
            "Installing the Luau VM (%s) with npm into %s. This happens once."
                .formatted(PACKAGE, folder));
        install(npm, folder);
      }
      // Named by its content, since several versions of Kickturn share the cache.
      byte[] content = Resources.bytes("vm.mjs");
      Path script = folder.resolve("vm-" + Hashes.sha256(content).substring(0, 12) + ".mjs");
      writeOnce(script, content);
      return new Installation(node, script);
    } catch (IOException e) {
      throw unwritable(folder, FileErrors.describe(e));
    } catch (InvalidInputException e) {
      throw unwritable(folder, String.join("; ", e.faults()));
    }
  }

  private static Path program(Computer computer, String name, String purpose) {
    return computer
        .find(name)
        .orElseThrow(
            () ->
                new VmUnavailableException(
                    "%s needs %s, which is not on the PATH. %s"
                        .formatted(purpose, name, GET_NODE)));
  }

  private static boolean isComplete(Path folder) {
    Path root = folder.resolve("node_modules/luau-web");
    return NEEDED.stream().map(root::resolve).allMatch(Files::isRegularFile);
  }

  private static void install(Path npm, Path folder) throws IOException {
    Path partial = folder.resolveSibling("partial-" + UUID.randomUUID());
    Files.createDirectories(partial);
    try {
      for (String name : List.of("package.json", "package-lock.json")) {
        Files.write(partial.resolve(name), Resources.bytes(name));
      }
      runNpm(npm, partial);
      moveIntoPlace(partial, folder);
    } finally {
      delete(partial);
    }
  }

  /** Replaces a damaged folder, and leaves alone a whole one that another build put there first. */
  private static void moveIntoPlace(Path partial, Path folder) throws IOException {
    Path lock = folder.resolveSibling("lock");
    // A file lock keeps out only other processes, and Maven loads this class more than once.
    synchronized (lock.toString().intern()) {
      try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
        channel.lock();
        if (!isComplete(folder)) {
          delete(folder);
          OutputFiles.move(partial, folder);
        }
      }
    }
  }

  private static void runNpm(Path npm, Path folder) throws IOException {
    Path log = folder.resolve("npm.log");
    Process process =
        new ProcessBuilder(npm.toString(), "ci", "--ignore-scripts", "--no-audit", "--no-fund")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      process.getOutputStream().close();
      if (!process.waitFor(NPM_MINUTES, TimeUnit.MINUTES)) {
        throw npmFailed("It did not finish in " + NPM_MINUTES + " minutes.");
      }
      if (process.exitValue() != 0 || !isComplete(folder)) {
        throw npmFailed("It said:\n" + new String(Files.readAllBytes(log), UTF_8).strip());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw npmFailed("It was interrupted.");
    } finally {
      LuauVm.kill(process);
    }
  }

  /** Windows refuses to replace a script that another build has just written and is reading. */
  private static void writeOnce(Path script, byte[] content) {
    try {
      OutputFiles.writeIfChanged(script, content);
    } catch (InvalidInputException e) {
      if (!Files.isRegularFile(script)) {
        throw e;
      }
    }
  }

  private static void delete(Path folder) {
    try {
      FileTrees.delete(folder);
    } catch (IOException inUse) {
      // It is only a cache, and a rename onto it reports the fault.
    }
  }

  private static VmUnavailableException npmFailed(String detail) {
    return new VmUnavailableException(
        "npm could not install the Luau VM (%s). Check the network and npm's registry and proxy settings, and try again. %s"
            .formatted(PACKAGE, detail));
  }

  private static VmUnavailableException unwritable(Path folder, String why) {
    return new VmUnavailableException(
        "The Luau VM cannot be installed into %s: %s. Name another folder with the environment variable KICKTURN_CACHE."
            .formatted(folder, why));
  }
}
