package dev.kickturn.internal.dsl;

import dev.kickturn.Tricks;

/** The values of {@link Tricks}, which a running plugin cannot list, having no reflection. */
public final class KnownTricks {
  private static final String[] NAMES = {
    Tricks.OLLIE,
    Tricks.KICKFLIP,
    Tricks.HEELFLIP,
    Tricks.POP_SHUVIT,
    Tricks.FS_POP_SHUVIT,
    Tricks.POP_SHUVIT_360,
    Tricks.FS_POP_SHUVIT_360,
    Tricks.VARIAL_KICKFLIP,
    Tricks.VARIAL_HEELFLIP,
    Tricks.TRE_FLIP,
    Tricks.HARDFLIP,
    Tricks.INWARD_HEELFLIP,
    Tricks.INWARD_HEELFLIP_360,
    Tricks.HARDFLIP_360,
    Tricks.LASER_FLIP,
    Tricks.BS_IMPOSSIBLE,
    Tricks.FS_IMPOSSIBLE,
    Tricks.NOLLIE,
    Tricks.NOLLIE_KICKFLIP,
    Tricks.NOLLIE_HEELFLIP,
    Tricks.NOLLIE_POP_SHUVIT,
    Tricks.NOLLIE_FS_POP_SHUVIT,
    Tricks.NOLLIE_POP_SHUVIT_360,
    Tricks.NOLLIE_FS_POP_SHUVIT_360,
    Tricks.NOLLIE_VARIAL_KICKFLIP,
    Tricks.NOLLIE_VARIAL_HEELFLIP,
    Tricks.NOLLIE_TRE_FLIP,
    Tricks.NOLLIE_HARDFLIP,
    Tricks.NOLLIE_INWARD_HEELFLIP,
    Tricks.NOLLIE_INWARD_HEELFLIP_360,
    Tricks.NOLLIE_HARDFLIP_360,
    Tricks.NOLLIE_LASER_FLIP,
    Tricks.NOLLIE_BS_IMPOSSIBLE,
    Tricks.NOLLIE_FS_IMPOSSIBLE
  };

  private KnownTricks() {}

  public static String warning(String name) {
    return "The game is not known to call any trick \""
        + name
        + "\", so what is given for it may never play. Tricks has the known names.";
  }

  public static boolean contains(String lowerCaseName) {
    for (String name : NAMES) {
      if (name.equals(lowerCaseName)) {
        return true;
      }
    }
    return false;
  }
}
