package dev.kickturn.authoring.internal.importing.gltf;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.JsonText;
import dev.kickturn.formats.internal.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of a glTF or GLB file, as JglTF's checked classes. JglTF's own readers are not used:
 * they follow any URI, and load meshes and textures at whatever size the file claims.
 *
 * @param binaryStart where a GLB file's own buffer starts, or -1
 */
record GltfFile(Path path, GlTF json, long binaryStart, Notes notes) {
  private static final int JSON_BYTES = 64 * 1024 * 1024;
  private static final int LONGEST_TEXT = 24 * 1024 * 1024;
  private static final int MOST_TOKENS = 3_000_000;
  private static final int GLB_MAGIC = 0x46546C67;
  private static final int JSON_CHUNK = 0x4E4F534A;
  private static final int GLB_HEADER_BYTES = 20;
  private static final int CHUNK_HEADER_BYTES = 8;

  private static final ObjectMapper MAPPER =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxDocumentLength(JSON_BYTES)
                          .maxNestingDepth(Take.DEEPEST)
                          .maxStringLength(LONGEST_TEXT)
                          .maxTokenCount(MOST_TOKENS)
                          .build())
                  .build())
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .addMixIn(GlTFProperty.class, OnlyMotion.class);

  @JsonIgnoreProperties({
    "cameras",
    "extras",
    "images",
    "materials",
    "max",
    "meshes",
    "min",
    "textures",
    "weights"
  })
  private interface OnlyMotion {}

  static GltfFile read(Path path, Notes notes) {
    if (Files.isDirectory(path)) {
      throw notes.fault("this is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(path)) {
      ByteBuffer header = ByteBuffer.wrap(in.readNBytes(GLB_HEADER_BYTES)).order(LITTLE_ENDIAN);
      long size = Files.size(path);
      if (size == 0) {
        throw notes.fault("the file is empty");
      }
      if (header.limit() < Integer.BYTES || header.getInt(0) != GLB_MAGIC) {
        if (size > JSON_BYTES) {
          throw InputFiles.tooLarge(notes.name(), JSON_BYTES);
        }
        return new GltfFile(path, parse(path, 0, notes), -1, notes);
      }
      long jsonEnd = GLB_HEADER_BYTES + jsonLength(header, size, notes);
      long binaryStart = jsonEnd + CHUNK_HEADER_BYTES;
      return new GltfFile(
          path,
          parse(path, GLB_HEADER_BYTES, notes),
          binaryStart <= size ? binaryStart : -1,
          notes);
    } catch (IOException e) {
      throw FileErrors.unreadable(notes.name(), e);
    }
  }

  static JsonNode extensionsOf(GlTFProperty property) {
    return MAPPER.valueToTree(requireNonNullElse(property.getExtensions(), Map.of()));
  }

  /** The item that an index in the file refers to. */
  <T> T item(String kind, @Nullable List<T> items, @Nullable Integer index) {
    if (index == null) {
      throw notes.fault("a reference to a " + kind + " is missing");
    }
    T item = items != null && index >= 0 && index < items.size() ? items.get(index) : null;
    if (item == null) {
      throw notes.fault("it refers to " + kind + " " + index + ", which it does not have");
    }
    return item;
  }

  /** The items of a list that may be absent. */
  <T> List<T> all(String kind, @Nullable List<T> items) {
    if (items != null && items.stream().anyMatch(Objects::isNull)) {
      throw notes.fault("one of its " + kind + " is null");
    }
    return items == null ? List.of() : items;
  }

  private static long jsonLength(ByteBuffer header, long size, Notes notes) {
    if (header.limit() < GLB_HEADER_BYTES || Integer.toUnsignedLong(header.getInt(8)) > size) {
      throw notes.fault("the file is cut short: it has only " + Text.count(size, "byte"));
    }
    if (header.getInt(4) != 2) {
      throw notes.fault("this is GLB version " + header.getInt(4) + "; export glTF 2.0");
    }
    long length = Integer.toUnsignedLong(header.getInt(12));
    if (header.getInt(16) != JSON_CHUNK || GLB_HEADER_BYTES + length > size) {
      throw notes.fault("the file is damaged: it does not start with a whole chunk of JSON");
    }
    if (length > JSON_BYTES) {
      throw notes.fault("its JSON is over " + Text.size(JSON_BYTES) + ", which is the limit");
    }
    return length;
  }

  private static GlTF parse(Path path, int start, Notes notes) throws IOException {
    GlTF json;
    try (InputStream in = Files.newInputStream(path)) {
      in.skipNBytes(start);
      json = MAPPER.readValue(in, GlTF.class);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw at == null || at.getLineNr() < 1
          ? notes.fault(describe(e))
          : notes.fault(at.getLineNr(), describe(e));
    }
    if (json == null
        || json.getAsset() == null
        || !String.valueOf(json.getAsset().getVersion()).startsWith("2.")) {
      throw notes.fault("this is not glTF 2.0: it has no \"asset\" with that \"version\"");
    }
    return json;
  }

  private static String describe(JsonProcessingException failure) {
    if (failure instanceof StreamConstraintsException
        || failure.getCause() instanceof StreamConstraintsException) {
      return "its JSON passes a limit: %s levels, %s tokens, %s in all, or %s for an embedded buffer. Export GLB, with fewer animations."
          .formatted(Take.DEEPEST, MOST_TOKENS, Text.size(JSON_BYTES), Text.size(LONGEST_TEXT));
    }
    if (failure instanceof MismatchedInputException mismatch) {
      return mismatch.getPath().stream()
          .map(step -> step.getFieldName())
          .filter(Objects::nonNull)
          .reduce((outer, inner) -> inner)
          .map(key -> "not valid glTF 2.0: " + Text.quote(key) + " has the wrong kind of value")
          .orElse("not glTF: the file must be a JSON object, in { and }");
    }
    return "not valid glTF: " + JsonText.cause(failure);
  }
}
