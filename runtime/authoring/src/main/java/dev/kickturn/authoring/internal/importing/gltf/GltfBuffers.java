package dev.kickturn.authoring.internal.importing.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.jgltf.impl.v2.Buffer;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.Text;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;

/** The binary data of a glTF file. Only the bytes that are asked for are read from disk. */
final class GltfBuffers {
  private static final String BASE_64 = ";base64,";
  private static final int LONGEST_PATH = 4096;
  private static final int MOST_BUFFERS = 20_000;

  private interface Source {
    ByteBuffer read(long start, int length);
  }

  private final GltfFile file;
  private final Notes notes;
  private final List<Source> sources = new ArrayList<>();

  /** Refuses a buffer outside the file's folder, whether or not it will be needed. */
  GltfBuffers(GltfFile file) {
    this.file = file;
    notes = file.notes();
    List<Buffer> buffers = file.all("buffers", file.json().getBuffers());
    if (buffers.size() > MOST_BUFFERS) {
      throw notes.fault("it has " + buffers.size() + " buffers, over the limit of " + MOST_BUFFERS);
    }
    for (Buffer buffer : buffers) {
      sources.add(source(buffer));
    }
  }

  ByteBuffer read(Integer buffer, long start, int length) {
    return file.item("buffer", sources, buffer).read(start, length).order(ByteOrder.LITTLE_ENDIAN);
  }

  private Source source(Buffer buffer) {
    String uri = buffer.getUri();
    if (uri == null) {
      boolean inGlb = sources.isEmpty() && file.binaryStart() >= 0;
      return (start, length) -> {
        if (!inGlb) {
          throw notes.fault("a buffer has no data; if it is compressed, export without meshopt");
        }
        return slice(file.path(), "its own buffer", file.binaryStart() + start, length);
      };
    }
    if (uri.regionMatches(true, 0, "data:", 0, 5)) {
      return embedded(uri);
    }
    String name = "its buffer " + Text.quote(uri);
    if (uri.length() > LONGEST_PATH) {
      throw notes.fault(name + " has too long a name");
    }
    Path path = beside(uri, name);
    notes.read(path);
    return (start, length) -> slice(path, name, start, length);
  }

  private Source embedded(String uri) {
    byte[] bytes;
    try {
      bytes = Base64.getDecoder().decode(uri.substring(uri.indexOf(BASE_64) + BASE_64.length()));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw notes.fault("an embedded buffer is not valid base64");
    }
    return (start, length) -> {
      if (start + length > bytes.length) {
        throw notes.fault("an embedded buffer is cut short");
      }
      return ByteBuffer.wrap(bytes).slice((int) start, length);
    };
  }

  private Path beside(String uri, String name) {
    Path folder = Objects.requireNonNull(file.path().toAbsolutePath().getParent());
    String outside = name + " is outside the file's folder, so it is refused";
    try {
      String relative = decode(uri).replace('\\', '/');
      if (relative.startsWith("/") || relative.contains(":")) {
        throw notes.fault(outside);
      }
      Path real = folder.toRealPath();
      Path path = real.resolve(relative).normalize();
      if (!path.startsWith(real) || (Files.exists(path) && !path.toRealPath().startsWith(real))) {
        throw notes.fault(outside);
      }
      return path;
    } catch (IllegalArgumentException e) {
      throw notes.fault(name + " is not a name that a file can have here");
    } catch (IOException e) {
      throw notes.fault(name + " cannot be read: " + FileErrors.describe(e));
    }
  }

  /** Some exporters escape nothing, so a percent sign may be just that. */
  private static String decode(String uri) {
    return URLDecoder.decode(
        uri.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
  }

  private ByteBuffer slice(Path path, String name, long start, int length) {
    if (!Files.isRegularFile(path)) {
      throw notes.fault(name + " is missing; it must lie beside this file");
    }
    try (SeekableByteChannel channel = Files.newByteChannel(path)) {
      if (start + length > channel.size()) {
        throw notes.fault(name + " is cut short");
      }
      return ByteBuffer.wrap(Channels.newInputStream(channel.position(start)).readNBytes(length));
    } catch (IOException e) {
      throw notes.fault(name + " cannot be read: " + FileErrors.describe(e));
    }
  }
}
