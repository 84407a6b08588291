package dev.kickturn.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Happening;
import org.junit.jupiter.api.Test;

/** What plugins written in Luau count on. */
class LuauSurfaceTest extends Bench {
  private static final String RAISES =
      """
      local function raises(part, ...)
        local ok, why = pcall(...)
        assert(not ok and string.find(why, part, 1, true), `{part} is not in {why}`)
      end
      """;

  private void run(String source, String... permissions) {
    simulation
        .host()
        .load(PluginSource.of(mod("Mine", RAISES + source + "\nprint('done')", permissions)));
    assertThat(all(Happening.Failed.class)).isEmpty();
    assertThat(log()).containsExactly("done");
  }

  @Test
  void theBaseSetHasItsValuesAndNoMadeUpName() {
    run(
        """
        assert(reskate.id == "Mine" and reskate.side == "client" and reskate.api_version == 1)
        assert(reskate.Enums.Event.body_hit == "body_hit" and reskate.Enums.Key.Enter == "Enter")
        assert(reskate.Enums.Side.sever == nil and reskate.skater.no_such_call == nil)
        assert(type(reskate.level.current().name) == "string")
        raises("readonly", function() reskate.Enums.Side.mine = 1 end)
        """);
  }

  @Test
  void aCallThatIsNotSimulatedIsCheckedReportedOnceAndAnsweredWithNothing() {
    run(
        """
        raises("music", reskate.music.current)
        for _ = 1, 3 do assert(#reskate.outfit.slots() == 0) end
        assert(reskate.outfit.title("cap") == nil and reskate.ai.count() == 0)
        local ok, why = reskate.ai.spawn()
        assert(ok == false and type(why) == "string")
        raises("server copy", reskate.server.kick, "7")
        """,
        "outfit",
        "world.ai",
        "server");

    assertThat(all(Happenings.NotSimulated.class))
        .map(Happenings.NotSimulated::name)
        .containsOnlyOnce("reskate.outfit.slots");
  }

  @Test
  void aPermissionOfNewerBuildsIsTakenWithAWarning() {
    run("", "ui.models");

    assertThat(all(Happenings.Warned.class).get(0).what())
        .contains("older builds refuse", "ui.models");
  }

  @Test
  void jsonIsWrittenAndRefusedAsTheManualSays() {
    run(
        """
        local json = reskate.json
        assert(json.encode({b = {1, 2.5}, a = {}, c = 2^53}) == '{"a":{},"b":[1,2.5],"c":9007199254740992}')
        assert(json.encode({a = {true}}, true) == '{\\n  "a": [\\n    true\\n  ]\\n}')
        assert(json.encode(nil) == "null" and json.decode("null") == nil)
        local holes = json.decode('\\u{FEFF}[1, null, {"x": null}]')
        assert(holes[1] == 1 and holes[2] == nil and next(holes[3]) == nil)
        for _, text in {"", "{no", "1 2", '{"a":1,"a":2}', '"\\255"', ("["):rep(65) .. ("]"):rep(65)} do
          raises("JSON", json.decode, text)
        end
        raises("']'", json.decode, "[1,]")
        local loop = {}
        loop.me = loop
        for _, value in {print, 0 / 0, {1, a = 2}, {[{}] = 1}, loop} do
          raises("", json.encode, value)
        end
        """);
  }

  @Test
  void thePackageListsItsFoldersAndKeepsPathsInside() {
    files.put("data/b.json", "{\"n\": [3]}".getBytes(UTF_8));
    files.put("data/a/deep.txt", new byte[1]);
    run(
        """
        local package = reskate.package
        assert(table.concat(package.list("Data/"), " ") == "a/ b.json" and #package.list("none") == 0)
        assert(table.find(package.list(), "plugin/"))
        assert(package.read_json("data/b.json").n[1] == 3 and package.read_json("none.json") == nil)
        raises("..", package.list, "data/../..")
        """);
  }

  @Test
  void theDataFolderAnswersInTheManualsWords() {
    run(
        """
        local files = reskate.files
        local function why(...) return select(2, ...) end
        assert(#files.list() == 0 and why(files.list("a")) == "not found")
        assert(files.write("a/b.txt", "\\0\\255") and files.read("A/B.txt") == "\\0\\255")
        assert(files.list()[1] == "a/" and why(files.list("a/b.txt")) == "not a folder")
        assert(why(files.write("a", "")) == "a folder is there")
        assert(why(files.remove("a")) == "the folder is not empty")
        assert(why(files.write("big", ("x"):rep(2^20 + 1))) == "a file is at most 1 MB")
        assert(files.remove("a/b.txt") and why(files.read("a/b.txt")) == "not found")
        raises("device", files.read, "con.json")
        raises("64 file calls", function() for _ = 1, 64 do files.list() end end)
        raises("full", reskate.storage.set, "big", ("x"):rep(2^20))
        """,
        "files",
        "storage");
  }
}
