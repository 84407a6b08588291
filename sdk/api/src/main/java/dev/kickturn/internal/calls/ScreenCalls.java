package dev.kickturn.internal.calls;

import dev.kickturn.Side;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.binding.Option;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The plugin's screens. */
@GameApi(permission = "ui.screen", inEveryBuild = true)
public interface ScreenCalls {
  @GameCall("ui.screen")
  void add(
      String title,
      Consumer<MenuCalls.Widgets> build,
      @Option @Nullable Side dock,
      @Option @Nullable Double width,
      @Option boolean panel);

  @GameCall("ui.open")
  void open(String title);

  @GameCall("ui.close")
  void close();

  @GameEvent("screen_closed")
  void onClosed(Consumer<String> handler);
}
