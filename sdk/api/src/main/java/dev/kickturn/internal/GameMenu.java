package dev.kickturn.internal;

import dev.kickturn.Menu;
import dev.kickturn.Page;
import dev.kickturn.internal.calls.MenuCalls;
import dev.kickturn.internal.calls.TimeCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** {@link Menu} over the game's calls. */
public final class GameMenu implements Menu {
  private final MenuCalls game;
  private final TimeCalls time;
  private final List<Consumer<Page>> sections = new ArrayList<>();
  private String title;
  private boolean shown;

  public GameMenu(MenuCalls game, TimeCalls time, PluginName plugin) {
    this.game = game;
    this.time = time;
    title = Labels.fromName(plugin.value(), Limits.PAGE_TITLE_BYTES);
  }

  @Override
  public void title(String title) {
    if (shown) {
      throw new IllegalStateException("The page has appeared already; set its title while loading");
    }
    this.title = Utf8.check("the title", title, 1, Limits.PAGE_TITLE_BYTES);
  }

  /** The game takes a page once, so that waits until every class has had its say on the title. */
  @Override
  public void section(Consumer<Page> build) {
    if (sections.isEmpty()) {
      time.after(0, this::show);
    }
    sections.add(build);
  }

  @Override
  public void panel(String title, Consumer<Page> build) {
    game.panel(title, widgets -> build.accept(new GamePage(widgets)));
  }

  private void show() {
    shown = true;
    game.page(title, widgets -> build(new GamePage(widgets)));
  }

  /** By index, since a button may add a section. */
  private void build(Page page) {
    for (int i = 0; i < sections.size(); i++) {
      sections.get(i).accept(page);
    }
  }
}
