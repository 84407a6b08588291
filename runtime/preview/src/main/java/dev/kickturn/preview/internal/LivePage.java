package dev.kickturn.preview.internal;

import dev.kickturn.formats.internal.rules.TrickNames;
import dev.kickturn.host.internal.slices.Controls;
import java.util.List;
import java.util.Map;

/** The page on which a running game is played. It asks its server for all that can change. */
public final class LivePage {
  /** The keys are the game's names by virtual-key number, which a browser's events have too. */
  record Constants(List<PoseStream.Joint> joints, List<String> tricks, Map<Integer, String> keys) {}

  private LivePage() {}

  public static String html() {
    Constants constants = new Constants(PoseStream.JOINTS, TrickNames.known(), Controls.keyNames());
    return Page.of("live.html", constants);
  }
}
