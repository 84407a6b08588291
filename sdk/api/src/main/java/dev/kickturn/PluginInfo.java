package dev.kickturn;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameConstant;

/** Who this plugin is to the game. Needs no permission. */
@GameApi
public interface PluginInfo {
  /**
   * The name of its folder in Mods, such as {@code Example-stylish}. Its storage, its data folder
   * and its lines in the log go by this.
   */
  @GameConstant("id")
  String id();

  /** The version of the game's plugin API, which has been 1 in every build so far. */
  @GameConstant("api_version")
  int apiVersion();
}
