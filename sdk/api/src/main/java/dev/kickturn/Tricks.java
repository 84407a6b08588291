package dev.kickturn;

/**
 * The game's names for the 34 tricks that Animation Studio knows. There is no official list, so
 * these are strings and any other name is allowed; {@link Animation#trick()} tells you what the
 * game calls a trick. Switch and fakie tricks have no names of their own.
 */
public final class Tricks {
  /** The ollie. */
  public static final String OLLIE = "ollie";

  /** The kickflip. */
  public static final String KICKFLIP = "kickflip";

  /** The heelflip. */
  public static final String HEELFLIP = "heelflip";

  /** The backside pop shove-it. */
  public static final String POP_SHUVIT = "popshuvit";

  /** The frontside pop shove-it. */
  public static final String FS_POP_SHUVIT = "fspopshuvit";

  /** The backside 360 pop shove-it. */
  public static final String POP_SHUVIT_360 = "360popshuvit";

  /** The frontside 360 pop shove-it. */
  public static final String FS_POP_SHUVIT_360 = "fs360popshuvit";

  /** The varial kickflip. */
  public static final String VARIAL_KICKFLIP = "varialkickflip";

  /** The varial heelflip. */
  public static final String VARIAL_HEELFLIP = "varialheelflip";

  /** The 360 flip, or tre flip. */
  public static final String TRE_FLIP = "360flip";

  /** The hardflip. */
  public static final String HARDFLIP = "hardflip";

  /** The inward heelflip. */
  public static final String INWARD_HEELFLIP = "inwardheelflip";

  /** The 360 inward heelflip. */
  public static final String INWARD_HEELFLIP_360 = "360inwardheelflip";

  /** The 360 hardflip. */
  public static final String HARDFLIP_360 = "360hardflip";

  /** The laser flip. */
  public static final String LASER_FLIP = "laserflip";

  /** The backside impossible. One author saw the game report impossibles as {@link #POP_SHUVIT}. */
  public static final String BS_IMPOSSIBLE = "bsimpossible";

  /**
   * The frontside impossible. One author saw the game report impossibles as {@link #POP_SHUVIT}.
   */
  public static final String FS_IMPOSSIBLE = "fsimpossible";

  /** The nollie. */
  public static final String NOLLIE = "nollie";

  /** The nollie kickflip. */
  public static final String NOLLIE_KICKFLIP = "n_kickflip";

  /** The nollie heelflip. */
  public static final String NOLLIE_HEELFLIP = "n_heelflip";

  /** The nollie backside pop shove-it. */
  public static final String NOLLIE_POP_SHUVIT = "n_popshuvit";

  /** The nollie frontside pop shove-it. */
  public static final String NOLLIE_FS_POP_SHUVIT = "n_fspopshuvit";

  /** The nollie backside 360 pop shove-it. */
  public static final String NOLLIE_POP_SHUVIT_360 = "n_360popshuvit";

  /** The nollie frontside 360 pop shove-it. */
  public static final String NOLLIE_FS_POP_SHUVIT_360 = "n_fs360popshuvit";

  /** The nollie varial kickflip. */
  public static final String NOLLIE_VARIAL_KICKFLIP = "n_varialkickflip";

  /** The nollie varial heelflip. */
  public static final String NOLLIE_VARIAL_HEELFLIP = "n_varialheelflip";

  /** The nollie 360 flip, or tre flip. */
  public static final String NOLLIE_TRE_FLIP = "n_360flip";

  /** The nollie hardflip. */
  public static final String NOLLIE_HARDFLIP = "n_hardflip";

  /** The nollie inward heelflip. */
  public static final String NOLLIE_INWARD_HEELFLIP = "n_inwardheelflip";

  /** The nollie 360 inward heelflip. */
  public static final String NOLLIE_INWARD_HEELFLIP_360 = "n_360inwardheelflip";

  /** The nollie 360 hardflip. */
  public static final String NOLLIE_HARDFLIP_360 = "n_360hardflip";

  /** The nollie laser flip. */
  public static final String NOLLIE_LASER_FLIP = "n_laserflip";

  /** The nollie backside impossible. */
  public static final String NOLLIE_BS_IMPOSSIBLE = "n_bsimpossible";

  /** The nollie frontside impossible. */
  public static final String NOLLIE_FS_IMPOSSIBLE = "n_fsimpossible";

  private Tricks() {}
}
