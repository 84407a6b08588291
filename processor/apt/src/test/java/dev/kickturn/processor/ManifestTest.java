package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Pop;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.Manifest.PermissionUse;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ManifestTest extends ProjectTest {
  @Test
  void itListsClipsReplacementsAndHandlers() throws Exception {
    project.clip("a.fas");
    Manifest manifest =
        compile(
                """
                @ReplacesTrick(trick = "Ollie", clip = "clips/a.fas", pop = Pop.LOW, speed = 2)
                class Main { static class Keys { @OnKey("r+ctrl") void redo() {} } }
                """)
            .clean()
            .manifest();

    String hash =
        HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(TestClips.trick()));
    assertThat(manifest.entry()).isEqualTo("com.example.KickturnEntry");
    assertThat(manifest.clips())
        .containsExactly(new Manifest.ClipEntry("clips/a.fas", hash, 40 * 12 * 8));
    assertThat(manifest.replacements())
        .containsExactly(
            new Manifest.Replacement("ollie", Pop.LOW, "clips/a.fas", 2, "com.example.Main"));
    assertThat(manifest.handlers())
        .containsExactly(
            new Manifest.Handler(
                "key",
                "com.example.Main.Keys",
                "redo",
                Map.of("action", "redo", "combo", "Ctrl+R")));
  }

  @Test
  void eachPermissionNamesTheCodeThatNeedsIt() {
    project.clip("a.fas");
    Manifest manifest =
        compile(
                """
                class Main {
                  Main(Player player, Log log) {}
                  @OnKey("F1") void key(Timers timers) {}
                  @OnLoad void load(Input input, Animation animation) {}
                }
                class Player { Player(Animation animation) {} }
                class Unused { Unused(Animation animation) {} }
                @ReplacesTrick(trick = "ollie", clip = "clips/a.fas") class Pack {}
                """)
            .clean()
            .manifest();

    assertThat(manifest.permissions())
        .containsExactly(
            new PermissionUse("input", List.of("com.example.Main.key", "com.example.Main.load")),
            new PermissionUse(
                "skater.animation",
                List.of("com.example.Main.load", "com.example.Pack", "com.example.Player")));
  }

  @Test
  void logAndTimersNeedNoPermission() {
    Result result = compile("class Main { @OnTick void a(Log log, Timers timers, Tick tick) {} }");

    assertThat(result.manifest().permissions()).isEmpty();
  }

  @Test
  void aHelperOfTheSdkBringsItsConstructorsPermissions() {
    Result result =
        compile(
            """
            class Main {
              @OnLoad void load(dev.kickturn.processor.SampleHelper helper) { helper.greet(); }
            }
            """);

    assertThat(result.manifest().permissions())
        .containsExactly(new PermissionUse("skater.animation", List.of("com.example.Main.load")));
    assertThat(result.start().load()).containsExactly("hello");
  }
}
