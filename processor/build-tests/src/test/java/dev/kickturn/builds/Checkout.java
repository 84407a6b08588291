package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The project's own files. Tests build the examples in its docs, so that those stay true. */
final class Checkout {
  static final Path ROOT = Path.of(System.getProperty("checkout")).normalize();
  static final String VERSION = System.getProperty("sdk.version");
  static final Path RELEASES = ROOT.resolve("processor/build-tests/src/test/releases");
  static final Path COMMAND_LINE = ROOT.resolve("runtime/cli/target/kickturn.jar");

  private static final Pattern FENCED = Pattern.compile("(?ms)^```\\w*\\n(.*?)^```$");

  private static final Pattern NAMED =
      Pattern.compile("(?ms)`([\\w/]+\\.[\\w.]+)`:\\n\\n```\\w*\\n(.*?)^```$");

  private Checkout() {}

  /** The folders of all modules but the samples. */
  static List<String> sdkModules() throws Exception {
    return Xml.at("pom.xml").select("/project/modules/module[not(starts-with(., 'sample-'))]");
  }

  /**
   * The files that a how-to page has its reader write: each block that follows a path and a colon.
   */
  static Map<String, String> filesOf(String howTo) throws IOException {
    Map<String, String> files =
        NAMED
            .matcher(Files.readString(ROOT.resolve("docs/how-to/" + howTo + ".md")))
            .results()
            .collect(Collectors.toMap(it -> it.group(1), it -> it.group(2)));
    assertThat(files).as("the files of %s", howTo).isNotEmpty();
    return files;
  }

  /** The one fenced block of a page that contains this text. */
  static String example(String page, String containing) {
    try {
      List<String> blocks =
          FENCED
              .matcher(Files.readString(ROOT.resolve(page)))
              .results()
              .map(block -> block.group(1))
              .filter(block -> block.contains(containing))
              .toList();
      if (blocks.size() != 1) {
        throw new AssertionError(page + " has " + blocks.size() + " blocks with " + containing);
      }
      return blocks.get(0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
