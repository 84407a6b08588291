package dev.kickturn.formats.internal.manifest;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The layout of {@code plugin.yaml}, for writing and for reading. The keys are the components'
 * names, also those of the records in the lists, so none of them may be renamed.
 */
record ManifestFile(
    int format,
    String owner,
    String name,
    String version,
    @JsonSetter(nulls = Nulls.AS_EMPTY) String description,
    @JsonSetter(nulls = Nulls.AS_EMPTY) String url,
    String entry,
    List<Manifest.PermissionUse> permissions,
    List<Manifest.ClipEntry> clips,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<Manifest.LayerEntry> layers,
    List<Manifest.Replacement> replacements,
    List<HandlerEntry> handlers,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<Manifest.Declared> declared) {

  static ManifestFile of(Manifest manifest) {
    Identity identity = manifest.identity();
    return new ManifestFile(
        Manifest.FORMAT,
        identity.owner(),
        identity.name(),
        identity.version(),
        identity.description(),
        identity.url(),
        manifest.entry(),
        manifest.permissions(),
        manifest.clips(),
        manifest.layers(),
        manifest.replacements(),
        manifest.handlers().stream().map(HandlerEntry::of).toList(),
        manifest.declared());
  }

  Manifest manifest() {
    return new Manifest(
        new Identity(owner, name, version, description, url),
        entry,
        permissions,
        clips,
        replacements,
        handlers.stream().map(HandlerEntry::handler).toList(),
        declared,
        layers);
  }

  /** The details stand beside the other keys. A later release may add some that are not text. */
  record HandlerEntry(
      String event,
      @JsonProperty("class") String className,
      String method,
      @JsonAnyGetter @JsonAnySetter @JsonSetter(nulls = Nulls.SET) Map<String, JsonNode> details) {

    static HandlerEntry of(Manifest.Handler handler) {
      Map<String, JsonNode> details = new TreeMap<>();
      handler.details().forEach((key, text) -> details.put(key, TextNode.valueOf(text)));
      return new HandlerEntry(handler.event(), handler.type(), handler.method(), details);
    }

    Manifest.Handler handler() {
      Map<String, String> texts = new TreeMap<>();
      details.forEach(
          (key, value) -> {
            if (value.isValueNode() && !value.isNull()) {
              texts.put(key, value.asText());
            }
          });
      return new Manifest.Handler(event, className, method, texts);
    }
  }
}
