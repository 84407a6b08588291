package dev.kickturn.formats.manifest;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes {@code plugin.yaml}. Every string is quoted, so that no name turns into a number or a
 * boolean. It streams, because starting Jackson's object mapper would slow every compile.
 */
public final class ManifestWriter {
  private final JsonGenerator yaml;

  private ManifestWriter(JsonGenerator yaml) {
    this.yaml = yaml;
  }

  public static String write(Manifest manifest) {
    YAMLFactory factory =
        YAMLFactory.builder()
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
            .disable(YAMLGenerator.Feature.SPLIT_LINES)
            .enable(YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR)
            .build();
    StringWriter text = new StringWriter();
    text.write("# Written by Kickturn from the plugin's POM, code and clips. Do not edit.\n");
    try (JsonGenerator yaml = factory.createGenerator(text)) {
      new ManifestWriter(yaml).manifest(manifest);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private void manifest(Manifest manifest) throws IOException {
    Identity identity = manifest.identity();
    yaml.writeStartObject();
    yaml.writeNumberField("format", Manifest.FORMAT);
    yaml.writeStringField("owner", identity.owner());
    yaml.writeStringField("name", identity.name());
    yaml.writeStringField("version", identity.version());
    yaml.writeStringField("description", identity.description());
    yaml.writeStringField("url", identity.url());
    yaml.writeStringField("entry", manifest.entry());
    list("permissions", manifest.permissions(), this::permission);
    list("clips", manifest.clips(), this::clip);
    list("replacements", manifest.replacements(), this::replacement);
    list("handlers", manifest.handlers(), this::handler);
    yaml.writeEndObject();
  }

  private void permission(Manifest.PermissionUse permission) throws IOException {
    yaml.writeStringField("name", permission.name());
    yaml.writeArrayFieldStart("neededBy");
    for (String user : permission.neededBy()) {
      yaml.writeString(user);
    }
    yaml.writeEndArray();
  }

  private void clip(Manifest.ClipEntry clip) throws IOException {
    yaml.writeStringField("path", clip.path());
    yaml.writeStringField("sha256", clip.sha256());
    yaml.writeNumberField("poseBytes", clip.poseBytes());
  }

  private void replacement(Manifest.Replacement replacement) throws IOException {
    yaml.writeStringField("trick", replacement.trick());
    yaml.writeStringField("pop", replacement.pop().name().toLowerCase(Locale.ROOT));
    yaml.writeStringField("clip", replacement.clip());
    yaml.writeNumberField("speed", replacement.speed());
    yaml.writeStringField("declaredBy", replacement.declaredBy());
  }

  private void handler(Manifest.Handler handler) throws IOException {
    yaml.writeStringField("event", handler.event());
    yaml.writeStringField("class", handler.type());
    yaml.writeStringField("method", handler.method());
    for (Map.Entry<String, String> detail : new TreeMap<>(handler.details()).entrySet()) {
      yaml.writeStringField(detail.getKey(), detail.getValue());
    }
  }

  private <T> void list(String name, List<T> items, Fields<T> fields) throws IOException {
    yaml.writeArrayFieldStart(name);
    for (T item : items) {
      yaml.writeStartObject();
      fields.write(item);
      yaml.writeEndObject();
    }
    yaml.writeEndArray();
  }

  private interface Fields<T> {
    void write(T item) throws IOException;
  }
}
