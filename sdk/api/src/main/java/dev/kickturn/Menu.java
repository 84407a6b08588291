package dev.kickturn;

import dev.kickturn.internal.GameMenu;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.ProvidedBy;
import java.util.function.Consumer;

/**
 * The plugin's one page in the game's menu, which all of its classes share. Needs the {@code menu}
 * permission. The page appears in the update after its first section.
 */
@ProvidedBy(GameMenu.class)
public interface Menu {
  /**
   * Names the page, in 1 to {@value Limits#PAGE_TITLE_BYTES} bytes. By default it has the plugin's
   * name.
   *
   * @throws IllegalStateException if the page has appeared already
   */
  void title(String title);

  /** Adds a part below the others. It is built ten times a second while the page is shown. */
  void section(Consumer<Page> build);

  /**
   * Adds a tile below the page, with ids of its own and room for 64 more widgets. A plugin has up
   * to eight, whose titles differ and have 1 to 40 bytes.
   */
  void panel(String title, Consumer<Page> build);
}
