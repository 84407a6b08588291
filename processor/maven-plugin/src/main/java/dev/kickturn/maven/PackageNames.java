package dev.kickturn.maven;

import dev.kickturn.formats.internal.Text;
import java.util.Arrays;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.apache.maven.plugin.MojoFailureException;
import org.jspecify.annotations.Nullable;

/** The Java package of the generated classes. */
final class PackageNames {
  private PackageNames() {}

  /** The author's choice, or else the group id, mended as the Java Language Specification does. */
  static String choose(@Nullable String chosen, String groupId) throws MojoFailureException {
    if (chosen == null) {
      return Arrays.stream(groupId.split("\\.", -1))
          .map(PackageNames::identifier)
          .collect(Collectors.joining("."));
    }
    if (!SourceVersion.isName(chosen)) {
      throw new MojoFailureException(
          "kickturn.package must be a Java package, like com.example, not " + Text.quote(chosen));
    }
    return chosen;
  }

  private static String identifier(String part) {
    String word = part.replace('-', '_');
    String started = SourceVersion.isIdentifier(word) ? word : "_" + word;
    return SourceVersion.isKeyword(started) ? started + "_" : started;
  }
}
