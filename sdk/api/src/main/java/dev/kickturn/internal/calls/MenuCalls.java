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

  @GameCall("menu.panel")
  void panel(String title, Consumer<Widgets> build);

  /** Each part is from 0 to 1. */
  record Rgb(double r, double g, double b) {}

  /** The page, during one call that builds it. Indexes count from 1, and 0 is none. */
  interface Widgets {
    @GameCall("card")
    void card(String title, @Nullable String subtitle);

    @GameCall("section")
    boolean section(String id, String title, @Nullable String subtitle, boolean open);

    @GameCall("tabs")
    int tabs(String id, String[] names, int chosen);

    @GameCall("bar")
    void bar(String text, double value, double min, double max);

    @GameCall("buttons")
    int buttons(String id, String[] names, @Nullable Integer lit);

    @GameCall("stepper")
    double stepper(String id, String text, double value, double min, double max, double step);

    @GameCall("list")
    int list(String id, String text, String[] items, int chosen, int rows);

    @GameCall("text")
    String text(String id, String label, String value, @Nullable String hint);

    @GameCall("colour")
    Rgb colour(String id, String label, Rgb colour);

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

    @GameCall("dropdown")
    int dropdown(String id, String text, String[] choices, int chosen, @Nullable String help);
  }
}
