package dev.kickturn.internal.calls;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The plugin's page in the menu. */
@Needs(Permission.MENU)
public interface MenuCalls {
  @HostCall("menu.page")
  void page(String title, Consumer<Widgets> build);

  /** The page, during one call that builds it. */
  interface Widgets {
    @HostCall("heading")
    void heading(String text);

    @HostCall("label")
    void label(String text);

    @HostCall("note")
    void note(String text);

    @HostCall("warn")
    void warn(String text);

    @HostCall("separator")
    void separator();

    @HostCall("info")
    void info(String label, String value);

    @HostCall("button")
    boolean button(String id, String text, boolean primary);

    @HostCall("toggle")
    boolean toggle(String id, String text, boolean on, @Nullable String help);

    @HostCall("slider")
    double slider(
        String id, String text, double value, double min, double max, @Nullable String format);

    /** Indexes count from 1. */
    @HostCall("dropdown")
    int dropdown(
        String id, String text, String[] choices, @Nullable Double chosen, @Nullable String help);
  }
}
