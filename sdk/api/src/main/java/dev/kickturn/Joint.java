package dev.kickturn;

import dev.kickturn.binding.AsValue;

/**
 * One of the skater's joints, by the game's number. The constants are the main joints, which
 * recipes and layers know by the same names. A bone runs along its joint's own X.
 *
 * @param number from 0 to 394. The game's figures for those above 375 are not to be trusted
 */
@AsValue
public record Joint(int number) {
  /** What the game moves the skater with. It can be read, but not posed. */
  public static final Joint PLACEMENT = new Joint(1);

  public static final Joint HIPS = new Joint(7);
  public static final Joint RIGHT_UP_LEG = new Joint(8);
  public static final Joint RIGHT_LEG = new Joint(9);
  public static final Joint RIGHT_FOOT = new Joint(10);
  public static final Joint SPINE = new Joint(42);
  public static final Joint SPINE1 = new Joint(43);
  public static final Joint SPINE2 = new Joint(44);
  public static final Joint SPINE3 = new Joint(45);
  public static final Joint RIGHT_SHOULDER = new Joint(46);
  public static final Joint RIGHT_ARM = new Joint(47);
  public static final Joint RIGHT_FORE_ARM = new Joint(48);
  public static final Joint RIGHT_HAND = new Joint(49);
  public static final Joint NECK = new Joint(101);
  public static final Joint NECK1 = new Joint(102);
  public static final Joint HEAD = new Joint(103);
  public static final Joint LEFT_SHOULDER = new Joint(275);
  public static final Joint LEFT_ARM = new Joint(276);
  public static final Joint LEFT_FORE_ARM = new Joint(277);
  public static final Joint LEFT_HAND = new Joint(278);
  public static final Joint LEFT_UP_LEG = new Joint(341);
  public static final Joint LEFT_LEG = new Joint(342);
  public static final Joint LEFT_FOOT = new Joint(343);

  /** Throws {@link IllegalArgumentException} for a number that no joint has. */
  public Joint {
    if (number < 0 || number > 394) {
      throw new IllegalArgumentException("a joint's number is from 0 to 394, not " + number);
    }
  }
}
