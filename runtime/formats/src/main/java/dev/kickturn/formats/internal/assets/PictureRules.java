package dev.kickturn.formats.internal.assets;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.util.stream.Stream;

/** What the game asks of a picture that a plugin draws. */
public final class PictureRules {
  public static final int MAX_FILE_BYTES = 2 * 1024 * 1024;
  private static final int LONGEST_SIDE = 512;

  private PictureRules() {}

  public static boolean isPicture(String path) {
    return Stream.of("png", "jpg", "jpeg").anyMatch(it -> PackagePaths.hasExtension(path, it));
  }

  /** Throws {@link InvalidInputException} if the game would not draw the file. */
  public static Images.Size check(String place, byte[] file) {
    if (!Images.isPng(file) && !Images.isJpeg(file)) {
      throw new InvalidInputException(
          place, "this is no PNG or JPEG, whatever its name; export it as one");
    }
    Images.Size size =
        Images.size(file)
            .orElseThrow(
                () -> new InvalidInputException(place, "this picture is damaged or cut short"));
    if (size.width() > LONGEST_SIDE || size.height() > LONGEST_SIDE) {
      throw new InvalidInputException(
          place,
          "it is %s x %s pixels, and the game draws a picture of at most %3$s x %3$s"
              .formatted(size.width(), size.height(), LONGEST_SIDE));
    }
    return size;
  }
}
