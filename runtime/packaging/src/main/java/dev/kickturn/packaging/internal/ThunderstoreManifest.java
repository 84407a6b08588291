package dev.kickturn.packaging.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.pack.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes and checks {@code manifest.json}. */
final class ThunderstoreManifest {
  static final String FILE_NAME = "manifest.json";

  private static final Pattern DEPENDENCY =
      Pattern.compile("(\\w[\\w-]*-\\w+)-(\\d+\\.\\d+\\.\\d+)");
  private static final Pattern LEADING_ZERO = Pattern.compile("\\b0\\d");
  private static final Pattern URL = Pattern.compile("(?i)(https?|mailto|ipfs)://[^\\s/]\\S*");
  private static final Pattern BARE_HOST =
      Pattern.compile("([\\w-]+\\.)+[A-Za-z]{2,}(:\\d+)?([/?#]\\S*)?");
  private static final int VERSION_LENGTH = 16;
  private static final int URL_LENGTH = 1024;

  /** The file does not say who uploads it, so its name is checked beside the shortest owner. */
  private static final String ANY_OWNER = "_";

  private ThunderstoreManifest() {}

  static byte[] write(Identity identity, List<String> dependencies) {
    ObjectNode root =
        Json.object()
            .put("name", identity.name())
            .put("version_number", identity.version())
            .put("description", identity.description())
            .put("website_url", withScheme(identity.url()));
    dependencies.forEach(root.putArray("dependencies")::add);
    return Json.write(root);
  }

  /** People type an address as a browser takes it, and Thunderstore wants its scheme. */
  private static String withScheme(String url) {
    return BARE_HOST.matcher(url).matches() ? "https://" + url : url;
  }

  /**
   * Checks the manifest of the package with this id, which is {@code Owner-Name} if it is to be
   * uploaded.
   */
  static List<String> faults(String place, byte[] file, String id) {
    JsonNode root = Json.readObject(place, file);
    List<String> faults = new ArrayList<>();
    for (String key : List.of("name", "version_number", "description", "website_url")) {
      if (!root.path(key).isTextual()) {
        faults.add(Json.mismatch(key, "text", root.path(key)));
      }
    }
    Identity identity =
        new Identity(
            ANY_OWNER,
            textOr(root, "name", "valid"),
            textOr(root, "version_number", "1.0.0"),
            textOr(root, "description", ""),
            "");
    faults.addAll(identity.faults());
    versionFault(identity.version()).ifPresent(faults::add);
    urlFault(textOr(root, "website_url", "")).ifPresent(faults::add);
    teamFault(id, identity.name()).ifPresent(faults::add);
    if (!root.has("dependencies")) {
      faults.add(Json.mismatch("dependencies", "a list", root.path("dependencies")));
    }
    faults.addAll(dependencyFaults(Json.texts(root, "dependencies", faults), id));
    return faults;
  }

  private static Optional<String> versionFault(String version) {
    if (LEADING_ZERO.matcher(version).find()) {
      return Optional.of(
          "The version " + Text.quote(version) + " has a number with a leading zero.");
    }
    return version.length() > VERSION_LENGTH
        ? Optional.of(
            "The version %s has over %s characters.".formatted(Text.quote(version), VERSION_LENGTH))
        : Optional.empty();
  }

  private static Optional<String> urlFault(String url) {
    return url.isEmpty() || (url.length() <= URL_LENGTH && URL.matcher(url).matches())
        ? Optional.empty()
        : Optional.of(
            "The URL %s must be empty, or an address of at most %s characters like https://example.com/plugin."
                .formatted(Text.quote(url), URL_LENGTH));
  }

  private static Optional<String> teamFault(String id, String name) {
    return id.endsWith("-" + name) && (id.startsWith("_") || id.endsWith("_-" + name))
        ? Optional.of(
            "The owner in " + Text.quote(id) + " starts or ends with _, which no team's name does.")
        : Optional.empty();
  }

  private static List<String> dependencyFaults(List<String> dependencies, String id) {
    List<String> faults = new ArrayList<>();
    Map<String, String> byPackage = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String dependency : dependencies) {
      String subject = "The dependency " + Text.quote(dependency);
      Matcher parts = DEPENDENCY.matcher(dependency);
      if (!parts.matches() || LEADING_ZERO.matcher(parts.group(2)).find()) {
        faults.add(subject + " must have the form Owner-Name-1.2.3.");
        continue;
      }
      String earlier = byPackage.putIfAbsent(parts.group(1), dependency);
      if (parts.group(1).equalsIgnoreCase(id)) {
        faults.add(subject + " is this package itself.");
      } else if (earlier != null) {
        faults.add(subject + " is the same package as " + Text.quote(earlier) + "; keep one.");
      }
    }
    return faults;
  }

  /** A value that is not text has its fault already, so a valid one stands in for it. */
  private static String textOr(JsonNode root, String key, String valid) {
    return root.path(key).isTextual() ? root.path(key).textValue() : valid;
  }
}
