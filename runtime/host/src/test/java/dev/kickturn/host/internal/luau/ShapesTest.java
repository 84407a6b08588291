package dev.kickturn.host.internal.luau;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Outcome;
import dev.kickturn.Vector;
import dev.kickturn.formats.internal.calls.CallShape;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.internal.base.Permissions;
import dev.kickturn.internal.calls.HostCall;
import dev.kickturn.internal.calls.HostEvent;
import dev.kickturn.internal.calls.Option;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every shape, through declarations that the game's own do not have. */
public class ShapesTest {
  private static final String HELPERS =
      """
      local echo = reskate.echo
      local function raises(message, ...)
        local ok, why = pcall(...)
        assert(not ok and why == message, why)
      end
      """;

  @TempDir Path folder;
  private final List<Object> received = new ArrayList<>();

  public record Style(double textSize, @Nullable String colour) {}

  public record State(Vector position, boolean airborne, Double airTime, @Nullable Style style) {}

  public interface Page {
    @HostCall("button")
    boolean button(String id, @Option(name = "primary") boolean primary);

    @HostCall("close")
    Outcome close();
  }

  /** Each call under {@code echo} returns its first argument. */
  public interface Declared {
    @HostCall("echo.number")
    double number(double value);

    @HostCall("echo.whole")
    int whole(int value);

    @HostCall("echo.text")
    String text(String value);

    @HostCall("echo.texts")
    String[] texts(String[] value);

    @HostCall("echo.state")
    State state(State value);

    @HostCall("echo.any")
    @Nullable Object any(@Nullable Object value);

    @HostCall("echo.page")
    Page page(Page value);

    @HostCall("deep.down.options")
    void options(
        @Nullable String first,
        @Option(name = "size", fallback = 12) int size,
        @Option(name = "on") boolean on,
        @Option(name = "at") @Nullable Vector at,
        @Option(name = "limit") Double limit);

    @HostCall("storage.page")
    void show(Consumer<Page> build);

    @HostEvent("bail")
    void onBail(BiConsumer<State, String[]> handler);
  }

  @Test
  void numbersCrossExactly() throws IOException {
    run(
        """
        for _, it in {0.1, 5e-324, 1.7976931348623157e308, 2 ^ 53 + 2, 1 / 0, -1 / 0} do
          assert(echo.number(it) == it)
        end
        assert(1 / echo.number(-0) == -1 / 0)
        assert(tostring(echo.number(0 / 0)) == "nan")
        assert(echo.whole(-2 ^ 31) == -2 ^ 31)
        raises("argument 1 of echo.whole must be a whole number, not 1.5", echo.whole, 1.5)
        raises("argument 1 of echo.number must be a number, not a string", echo.number, "1")
        """);
    assertThat(received)
        .containsExactly(
            0.1,
            Double.MIN_VALUE,
            Double.MAX_VALUE,
            0x1p53 + 2,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            -0.0,
            Double.NaN,
            Integer.MIN_VALUE);
  }

  @Test
  void stringsCrossAsBytesAtAnyLength() throws IOException {
    run(
        """
        local every = ""
        for code = 0, 255 do every ..= string.char(code) end
        for _, it in {"é💀\\0", "", every, "\\xED\\xB2\\x80", string.rep(every, 2000)} do
          assert(echo.text(it) == it)
        end
        for length = 32740, 32770 do
          assert(#echo.text(string.rep("a", length)) == length)
        end
        """);
    assertThat(received).startsWith("é💀\0", "");
  }

  @Test
  void aRecordIsATableAndAnArrayAList() throws IOException {
    run(
        """
        local at = vector.create(0.1, -2, 3)
        local state = echo.state({position = at, style = {text_size = 4}, other = print})
        assert(state.position == at and state.airborne == false and state.air_time == nil)
        assert(state.style.text_size == 4 and state.style.colour == nil)
        assert(table.concat(echo.texts({"a", "b"}), "+") == "a+b")
        raises("position in argument 1 of echo.state is missing", echo.state, {})
        raises("position in argument 1 of echo.state must be a vector, not a table", echo.state, {position = {}})
        raises("item 2 in argument 1 of echo.texts must be a string, not a boolean", echo.texts, {"a", true})
        raises("argument 1 of echo.texts must be a list of strings, not a table", echo.texts, {a = "b"})
        """);
    assertThat(received)
        .containsExactly(
            new State(new Vector(0.1f, -2, 3), false, null, new Style(4, null)),
            new String[] {"a", "b"});
  }

  @Test
  void anyValueIsPlainData() throws IOException {
    run(
        """
        assert(echo.any({a = {1, false, "x"}, b = {}}).a[2] == false)
        assert(echo.any() == nil and echo.any(false) == false)
        local must = "argument 1 of echo.any must be made of booleans, numbers, strings and tables, not "
        local ring = {}
        ring[1], ring[2] = ring, ring
        raises(must .. "a table that holds itself", echo.any, ring)
        raises(must .. "a function", echo.any, {print})
        raises(must .. "a buffer", echo.any, buffer.create(1))
        raises("a key in argument 1 of echo.any must be a string, not a number", echo.any, {[2] = 1})
        """);
    assertThat(received)
        .containsExactly(Map.of("a", List.of(1.0, false, "x"), "b", List.of()), null, false);
  }

  @Test
  void missingOptionsFallBack() throws IOException {
    run(
        """
        local options = reskate.deep.down.options
        assert(select("#", options()) == 0)
        options(nil, {size = 3, on = true, at = vector.one, limit = 0})
        raises("argument 2 of deep.down.options must be a table, not a number", options, "", 1)
        raises("the option on of deep.down.options must be a boolean, not a number", options, "", {on = 1})
        """);
    assertThat(received)
        .containsExactly(null, 12, false, null, null, null, 3, true, new Vector(1, 1, 1), 0.0);
  }

  @Test
  void aHandleHasMethodsWhileItsCallbackRuns() throws IOException {
    run(
        """
        local kept
        reskate.storage.page(function(ui)
          kept = ui
          assert(ui:button("a", {primary = true}) == true)
          local ok, why = echo.page(ui):close()
          assert(ok == false and why == "it is pinned")
          assert(ui.slider == nil and table.isfrozen(ui))
          raises("button is a method: call it on its object with a colon, as in it:button(...)", ui.button, "a")
          raises("argument 1 of button is missing", ui.button, ui)
        end)
        raises("close: the object is only for use inside the callback that it was given to", kept.close, kept)
        raises("inner", reskate.storage.page, function() error("inner", 0) end)
        """);
    assertThat(received).startsWith("a", true);
  }

  @Test
  void aDeclaredEventPassesItsArguments() throws IOException {
    run(
        """
        reskate.on("bail", function(state, words) echo.text(`{state.air_time} {words[2]}`) end)
        """);
    assertThat(received).containsExactly("0.5 y");
  }

  private void run(String source) throws IOException {
    Files.writeString(folder.resolve("main.lua"), HELPERS.replace('\n', ' ') + source);
    Permissions none = new Permissions(Set.of());
    List<CallShape> declared =
        Arrays.stream(Declared.class.getMethods()).map(CallShape::of).toList();
    try (PluginFiles files = PluginFiles.open(folder);
        LuauVm vm = LuauVm.start()) {
      Bridge bridge =
          new Bridge(vm, new Sources(files, "main.lua"), () -> 0, Duration.ofMinutes(1));
      Unsimulated unsimulated = new Unsimulated(received::add);
      bridge.start(new Calls(fake(Declared.class), declared, none, unsimulated, bridge.values()));
    }
  }

  private Object fake(Class<?> type) {
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type},
        (proxy, method, arguments) -> answer(method, arguments));
  }

  @SuppressWarnings("unchecked")
  private Object answer(Method method, Object[] arguments) {
    switch (method.getName()) {
      case "show" -> ((Consumer<Page>) arguments[0]).accept((Page) fake(Page.class));
      case "onBail" ->
          ((BiConsumer<State, String[]>) arguments[0])
              .accept(new State(new Vector(0, 0, 0), true, 0.5, null), new String[] {"x", "y"});
      case "close" -> {
        return Outcome.refused("it is pinned");
      }
      case "page" -> {
        return arguments[0];
      }
      default -> {
        received.addAll(Arrays.asList(arguments));
        return arguments[arguments.length - 1];
      }
    }
    return null;
  }
}
