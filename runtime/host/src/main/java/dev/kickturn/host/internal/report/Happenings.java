package dev.kickturn.host.internal.report;

import dev.kickturn.Pop;
import dev.kickturn.host.report.Happening;
import java.util.List;
import java.util.Optional;

/** Every kind of {@link Happening}. */
public final class Happenings {
  private Happenings() {}

  /** A plugin's entry is about to run. */
  public record Loaded(String who) implements Happening {
    @Override
    public String what() {
      return "loads";
    }
  }

  /** What a plugin has done to the game. */
  public record Acted(String who, String what) implements Happening {}

  /** A plugin was switched off in good order. */
  public record Unloaded(String who) implements Happening {
    @Override
    public String what() {
      return "unloads";
    }
  }

  public record Stopped(String who, String why) implements Happening.Stopped {
    @Override
    public String what() {
      return "is stopped: " + why;
    }
  }

  public record Logged(String who, String level, String text) implements Happening.Logged {
    @Override
    public String what() {
      return (level.equals("info") ? "logs: " : "logs (" + level + "): ") + text;
    }
  }

  public record Failed(
      String who, String where, String handler, String error, Optional<Throwable> cause)
      implements Happening.Failed {
    @Override
    public String what() {
      return "fails in " + handler + ": " + error;
    }
  }

  /** The texts are the call's arguments that are text, such as the name of a clip. */
  public record Refused(String who, String call, List<String> texts, String why)
      implements Happening.Refused {
    @Override
    public String what() {
      return "is refused " + call + ": " + why;
    }
  }

  /**
   * A plugin first called a function that the host does not simulate.
   *
   * @param name such as {@code reskate.outfit.title}
   */
  public record NotSimulated(String who, String name) implements Happening {
    @Override
    public String what() {
      return "uses " + name + ", which is not simulated";
    }
  }

  /** A plugin collected a recording. */
  public record Recorded(String who, String clip, int frames) implements Happening {
    @Override
    public String what() {
      return "has recorded " + clip + ", " + frames + " frames";
    }
  }

  /** The player pressed a combination, which some plugin may have heard, or none. */
  public record Pressed(String combo, boolean bound) implements Happening {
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
  public record Did(String what) implements Happening {
    @Override
    public String who() {
      return "player";
    }
  }

  /** What the player just did reached no plugin. */
  public record Missed(String why) implements Happening {
    @Override
    public String who() {
      return "game";
    }

    @Override
    public String what() {
      return "does nothing: " + why;
    }
  }

  /** The run asked for something that the game would not do. */
  public record Warned(String what) implements Happening {
    @Override
    public String who() {
      return "game";
    }
  }

  /** A plugin showed a toast. */
  public record Toasted(String who, String text) implements Happening {
    @Override
    public String what() {
      return "toasts: " + text;
    }
  }

  /** A plugin draws other texts on the screen than in the update before. */
  public record HudChanged(String who, List<String> texts) implements Happening {
    @Override
    public String what() {
      return texts.isEmpty() ? "draws no text" : "draws: " + String.join(" | ", texts);
    }
  }

  /** A plugin wrote to its storage. The value is the start of its JSON, or {@code nothing}. */
  public record Stored(String who, String key, String value) implements Happening {
    @Override
    public String what() {
      return "stores " + value + " as " + key;
    }
  }

  /** A throwdown started or ended. */
  public record Throwdown(boolean running) implements Happening {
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
  public record PopMeasured(Pop pop) implements Happening {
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
