package dev.kickturn.formats.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * Animation Studio keeps a trick's recording in a .clip file, and the edits in a .json beside it.
 */
public final class StudioEdits {
  private static final String EXTENSION = ".clip";
  private static final String FORMAT = "fourth-animation-studio";

  private StudioEdits() {}

  /** The Studio file beside a clip, if it has any keys. */
  public static Optional<Path> beside(Path clip) {
    String name = String.valueOf(clip.getFileName());
    if (!name.toLowerCase(Locale.ROOT).endsWith(EXTENSION)) {
      return Optional.empty();
    }
    Path json =
        clip.resolveSibling(name.substring(0, name.length() - EXTENSION.length()) + ".json");
    return Optional.of(json).filter(Files::isRegularFile).filter(StudioEdits::hasKeys);
  }

  /** What to say about a file that {@link #beside} found. */
  public static String warning(Path json) {
    return "the edits in "
        + Text.quote(String.valueOf(json.getFileName()))
        + " are not in the clip, which is the recording from before them. Make them again in a"
        + " recipe.";
  }

  private static boolean hasKeys(Path json) {
    boolean studio = false;
    boolean keys = false;
    try (InputStream in = Files.newInputStream(json);
        JsonParser parser = new JsonFactory().createParser(in)) {
      while (!(studio && keys) && parser.nextToken() != null) {
        if (parser.hasToken(JsonToken.VALUE_STRING) && "format".equals(parser.currentName())) {
          studio |= parser.getText().equals(FORMAT);
        } else if (parser.isExpectedStartArrayToken() && "keys".equals(parser.currentName())) {
          keys |= parser.nextToken() == JsonToken.START_OBJECT;
        }
      }
    } catch (IOException notStudios) {
      return false;
    }
    return studio && keys;
  }
}
