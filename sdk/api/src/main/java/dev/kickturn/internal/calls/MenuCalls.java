package dev.kickturn.internal.calls;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The plugin's page in the menu. */
@GameApi(permission = "menu", inEveryBuild = true)
public interface MenuCalls {
  @GameCall("menu.page")
  void page(String title, Consumer<Widgets> build);

  /** The page, during one call that builds it. */
  interface Widgets {
    @GameCall("heading")
    void heading(String text);

    @GameCall("label")
    void label(String text);

    @GameCall("note")
    void note(String text);

    @GameCall("warn")
    void warn(String text);

    @GameCall("separator")
    void separator();

    @GameCall("info")
    void info(String label, String value);

    @GameCall("button")
    boolean button(String id, String text, boolean primary);

    @GameCall("toggle")
    boolean toggle(String id, String text, boolean on, @Nullable String help);

    @GameCall("slider")
    double slider(
        String id, String text, double value, double min, double max, @Nullable String format);

    /** Indexes count from 1. */
    @GameCall("dropdown")
    int dropdown(String id, String text, String[] choices, int chosen, @Nullable String help);
  }
}
