package dev.kickturn.formats.internal.manifest;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Writes {@code plugin.yaml}. Every string is quoted, so that no name turns into a number or a
 * boolean. It uses no YAML library, because loading one takes longer than reading a whole plugin.
 */
public final class ManifestWriter {
  private static final String FIRST_FIELD = "  - ";
  private static final String LATER_FIELD = "    ";

  private final StringBuilder yaml =
      new StringBuilder(
          "# Written by Kickturn from the plugin's POM, code and clips. Do not edit.\n");
  private String indent = "";

  private ManifestWriter() {}

  public static String write(Manifest manifest) {
    ManifestWriter writer = new ManifestWriter();
    writer.manifest(manifest);
    return writer.yaml.toString();
  }

  private void manifest(Manifest manifest) {
    Identity identity = manifest.identity();
    number("format", Manifest.FORMAT);
    text("owner", identity.owner());
    text("name", identity.name());
    text("version", identity.version());
    text("description", identity.description());
    text("url", identity.url());
    text("entry", manifest.entry());
    list("permissions", manifest.permissions(), this::permission);
    list("clips", manifest.clips(), this::clip);
    list("replacements", manifest.replacements(), this::replacement);
    list("handlers", manifest.handlers(), this::handler);
  }

  private void permission(Manifest.PermissionUse permission) {
    text("name", permission.name());
    startList("neededBy", permission.neededBy());
    for (String user : permission.neededBy()) {
      yaml.append(LATER_FIELD).append(FIRST_FIELD);
      quotedLine(user);
    }
  }

  private void clip(Manifest.ClipEntry clip) {
    text("path", clip.path());
    text("sha256", clip.sha256());
    number("poseBytes", clip.poseBytes());
  }

  private void replacement(Manifest.Replacement replacement) {
    text("trick", replacement.trick());
    text("pop", replacement.pop().name().toLowerCase(Locale.ROOT));
    text("clip", replacement.clip());
    number("speed", replacement.speed());
    text("declaredBy", replacement.declaredBy());
  }

  private void handler(Manifest.Handler handler) {
    text("event", handler.event());
    text("class", handler.type());
    text("method", handler.method());
    for (Map.Entry<String, String> detail : new TreeMap<>(handler.details()).entrySet()) {
      text(detail.getKey(), detail.getValue());
    }
  }

  private <T> void list(String name, List<T> items, Consumer<T> fields) {
    startList(name, items);
    for (T item : items) {
      indent = FIRST_FIELD;
      fields.accept(item);
    }
    indent = "";
  }

  private void startList(String name, List<?> items) {
    key(name).append(items.isEmpty() ? " []\n" : "\n");
  }

  private void number(String name, Number value) {
    key(name).append(' ').append(value).append('\n');
  }

  private void text(String name, String value) {
    key(name).append(' ');
    quotedLine(value);
  }

  /** Keys are Kickturn's own words, so they need no quotes. */
  private StringBuilder key(String name) {
    yaml.append(indent).append(name).append(':');
    if (indent.equals(FIRST_FIELD)) {
      indent = LATER_FIELD;
    }
    return yaml;
  }

  private void quotedLine(String text) {
    yaml.append('"');
    for (int index = 0; index < text.length(); ) {
      int point = text.codePointAt(index);
      index += Character.charCount(point);
      if (point == '"' || point == '\\') {
        yaml.append('\\').append((char) point);
      } else if (standsForItself(point)) {
        yaml.appendCodePoint(point);
      } else if (Character.isBmpCodePoint(point)) {
        yaml.append("\\u").append(HexFormat.of().toHexDigits((char) point));
      } else {
        yaml.append("\\U").append(HexFormat.of().toHexDigits(point));
      }
    }
    yaml.append("\"\n");
  }

  /** YAML's printable characters of 16 bits, without its line breaks and the byte order mark. */
  private static boolean standsForItself(int point) {
    return (point >= ' ' && point <= '~')
        || (point >= 0xA0 && point <= 0xD7FF && point != 0x2028 && point != 0x2029)
        || (point >= 0xE000 && point <= 0xFFFD && point != 0xFEFF);
  }
}
