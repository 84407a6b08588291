package dev.kickturn.packaging.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.pack.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Writes and checks {@code manifest.json}. */
final class ThunderstoreManifest {
  static final String FILE_NAME = "manifest.json";

  private static final Pattern DEPENDENCY = Pattern.compile("\\w+-\\w+-\\d+\\.\\d+\\.\\d+");

  /** The file does not say who uploads it, so its name is checked beside the shortest owner. */
  private static final String ANY_OWNER = "_";

  private ThunderstoreManifest() {}

  static byte[] write(Identity identity, List<String> dependencies) {
    ObjectNode root =
        Json.object()
            .put("name", identity.name())
            .put("version_number", identity.version())
            .put("description", identity.description())
            .put("website_url", identity.url());
    dependencies.forEach(root.putArray("dependencies")::add);
    return Json.write(root);
  }

  static List<String> faults(String place, byte[] file) {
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
    if (!root.has("dependencies")) {
      faults.add(Json.mismatch("dependencies", "a list", root.path("dependencies")));
    }
    faults.addAll(dependencyFaults(Json.texts(root, "dependencies", faults)));
    return faults;
  }

  private static List<String> dependencyFaults(List<String> dependencies) {
    return dependencies.stream()
        .filter(DEPENDENCY.asMatchPredicate().negate())
        .map(it -> "The dependency " + Text.quote(it) + " must have the form Owner-Name-1.2.3.")
        .toList();
  }

  /** A value that is not text has its fault already, so a valid one stands in for it. */
  private static String textOr(JsonNode root, String key, String valid) {
    return root.path(key).isTextual() ? root.path(key).textValue() : valid;
  }
}
