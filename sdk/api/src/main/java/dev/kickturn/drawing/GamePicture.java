package dev.kickturn.drawing;

/** A picture of the game's own. Most are white or grey, and so show in the colour given. */
public enum GamePicture {
  STOPWATCH,
  WIPEOUT,
  WIPEOUT_BROKEN,
  SPREAD_EAGLE,
  AIRTIME,
  GAP_HEIGHT,
  ROLL,
  FLAMING_WHEEL,
  THRASHER,
  BRUSH_BAR,
  ROUGH_TILE,
  SCRATCHES,
  STREAK,
  LOADING_BOARD,
  CAS_TOPS,
  CAS_BOTTOMS,
  CAS_SHOES,
  CAS_OUTFIT,
  CAS_FULLBODY,
  CAS_HEADWEAR,
  CAS_HEADACCESSORIES,
  CAS_EYEWEAR,
  CAS_HANDWEAR,
  CAS_SOCKS,
  CAS_DECK,
  CAS_TRUCKS,
  CAS_WHEELS,
  CAS_GRIPCOLOR,
  CAS_GRIPPATTERN,
  CAS_STICKER,
  CAS_DECORATOR_VFXCOSMETIC;

  /** How it goes onto its box. */
  public enum Fit {
    /** Inside it, in its own shape. */
    CONTAIN,
    /** Stretched. The splatter of a brush stroke goes beyond the box. */
    SHAPE,
    /** With corners that keep their size, as a panel's background. */
    PANEL
  }
}
