package dev.kickturn.host.internal.slices;

import dev.kickturn.internal.GameNames;
import dev.kickturn.skater.BodyPart;
import java.util.List;
import java.util.stream.Stream;

/** The game's names for the parts of the body. */
public final class BodyParts {
  public static final List<String> NAMES =
      Stream.of(BodyPart.values()).map(BodyParts::name).toList();

  private BodyParts() {}

  /** Such as {@code Left upper arm}. */
  public static String name(BodyPart part) {
    return part.name().charAt(0) + GameNames.of(part).substring(1).replace('_', ' ');
  }
}
