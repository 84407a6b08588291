package dev.kickturn.samples.trickpack;

import dev.kickturn.Pop;
import dev.kickturn.ReplacesTrick;
import dev.kickturn.Tricks;

/** The clips move only the hips, so the game goes on animating the limbs and the board. */
@ReplacesTrick(trick = Tricks.KICKFLIP, clip = Clips.Path.SHIFTY)
@ReplacesTrick(trick = Tricks.KICKFLIP, pop = Pop.MID, clip = Clips.Path.BACKSIDE_360)
@ReplacesTrick(trick = Tricks.KICKFLIP, pop = Pop.HIGH, clip = Clips.Path.BACKSIDE_720)
@ReplacesTrick(trick = Tricks.HEELFLIP, clip = Clips.Path.SHIFTY)
@ReplacesTrick(trick = Tricks.HEELFLIP, pop = Pop.MID, clip = Clips.Path.FRONTSIDE_360)
@ReplacesTrick(trick = Tricks.HEELFLIP, pop = Pop.HIGH, clip = Clips.Path.FRONTSIDE_720)
@ReplacesTrick(trick = Tricks.OLLIE, pop = Pop.HIGH, clip = Clips.Path.BACKFLIP)
public final class TrickPack {}
