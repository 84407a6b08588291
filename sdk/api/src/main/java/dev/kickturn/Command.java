package dev.kickturn;

import java.util.List;

/** One use of a console command. */
public interface Command {
  /** The words that the player typed after the command's name. */
  List<String> arguments();
}
