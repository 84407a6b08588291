package dev.kickturn.host.report;

import dev.kickturn.Pop;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that happened at one moment of a run. Later releases add kinds. */
public interface Happening {
  /** A plugin's id, or {@code game}, {@code player} or {@code skater}. */
  String who();

  /** What happened, as it reads after {@link #who()}. */
  String what();

  /** The line that the game's log gets for it, if any. */
  default Optional<String> logLine() {
    return Optional.empty();
  }

  /** A plugin's entry is about to run. */
  record Loaded(String who) implements Happening {
    @Override
    public String what() {
      return "loads";
    }
  }

  /** A plugin was switched off in good order. */
  record Unloaded(String who) implements Happening {
    @Override
    public String what() {
      return "unloads";
    }
  }

  /** The host stopped a plugin for breaking a limit. */
  record Stopped(String who, String why) implements Happening {
    @Override
    public String what() {
      return "is stopped: " + why;
    }

    @Override
    public Optional<String> logLine() {
      return Optional.of(who + " " + what());
    }
  }

  /**
   * A line of the log, at the level {@code info}, {@code warn} or {@code error}; or of the {@code
   * console}.
   */
  record Logged(String who, String level, String text) implements Happening {
    @Override
    public String what() {
      return (level.equals("info") ? "logs: " : "logs (" + level + "): ") + text;
    }

    @Override
    public Optional<String> logLine() {
      return Optional.of(text);
    }
  }

  /**
   * An error that a plugin did not catch.
   *
   * @param where such as {@code a tick handler}
   * @param error the exception's class and message, and the file and line in the plugin; on Luau,
   *     the error as it was raised
   * @param cause the exception itself, if the plugin runs on the JVM
   */
  record Failed(String who, String where, String error, @Nullable Throwable cause)
      implements Happening {
    @Override
    public String what() {
      return "fails in " + where + ": " + error;
    }

    @Override
    public Optional<String> logLine() {
      return Optional.of(error);
    }
  }

  /** The game turned down a call, such as {@code animation.play}. */
  record Refused(String who, String call, String why) implements Happening {
    @Override
    public String what() {
      return "is refused " + call + ": " + why;
    }
  }

  /**
   * A Luau plugin first reached for something that the host does not simulate.
   *
   * @param name such as {@code reskate.camera.follow} or {@code reskate.on("draw")}
   */
  record NotSimulated(String who, String name) implements Happening {
    @Override
    public String what() {
      return "uses " + name + ", which is not simulated";
    }
  }

  /** A plugin collected a recording. */
  record Recorded(String who, String clip, int frames) implements Happening {
    @Override
    public String what() {
      return "has recorded " + clip + ", " + frames + " frames";
    }
  }

  /** The player pressed a combination, which some plugin had bound or none. */
  record Pressed(String combo, boolean bound) implements Happening {
    @Override
    public String who() {
      return "player";
    }

    @Override
    public String what() {
      return "presses " + combo + (bound ? "" : ", which no plugin has bound");
    }
  }

  /** The player typed a command or used the menu. */
  record Did(String what) implements Happening {
    @Override
    public String who() {
      return "player";
    }
  }

  /** What the player just did reached no plugin. */
  record Missed(String why) implements Happening {
    @Override
    public String who() {
      return "game";
    }

    @Override
    public String what() {
      return "does nothing: " + why;
    }
  }

  /** A plugin showed a toast. */
  record Toasted(String who, String text) implements Happening {
    @Override
    public String what() {
      return "toasts: " + text;
    }
  }

  /** A plugin draws other texts on the screen than in the update before. */
  record HudChanged(String who, List<String> texts) implements Happening {
    @Override
    public String what() {
      return texts.isEmpty() ? "draws no text" : "draws: " + String.join(" | ", texts);
    }
  }

  /** A plugin wrote to its storage. The value is the start of its JSON, or {@code nothing}. */
  record Stored(String who, String key, String value) implements Happening {
    @Override
    public String what() {
      return "stores " + value + " as " + key;
    }
  }

  /** A throwdown started or ended. */
  record Throwdown(boolean running) implements Happening {
    @Override
    public String who() {
      return "game";
    }

    @Override
    public String what() {
      return running ? "starts a throwdown" : "ends the throwdown";
    }
  }

  /** The game sized up a jump; {@link Pop#ANY} if it rose too slowly to have a pop. */
  record PopMeasured(Pop pop) implements Happening {
    @Override
    public String who() {
      return "game";
    }

    @Override
    public String what() {
      return switch (pop) {
        case ANY -> "measures no pop";
        case LOW -> "measures a low pop";
        case MID -> "measures a mid pop";
        case HIGH -> "measures a high pop";
      };
    }
  }
}
