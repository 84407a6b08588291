package dev.kickturn.authoring.internal.importing;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.rbxmx.Rbxmx;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Jazzer's target for Roblox models: as assets, and then from their bytes to a clip. */
public final class RbxmxFuzzer {
  private static final String MODEL =
      """
      <?xml version="1.0"?><roblox version="4"><!-- a --><Meta name="a">&amp;&#65;</Meta>
      <Item class="KeyframeSequence"><Properties><string name="Name"><![CDATA[Wave]]></string>
      <bool name="Loop">true</bool><token name="Priority">2</token></Properties>%s%s</Item></roblox>
      """;
  private static final String KEYFRAME =
      """
      <Item class="Keyframe"><Properties><float name="Time">%s</float></Properties>
      <Item class="KeyframeMarker"><Properties><string name="Name">Hit</string></Properties></Item>
      <Item class="Pose"><Properties><string name="Name">HumanoidRootPart</string>
      <float name="Weight">0</float></Properties>
      <Item class="Pose"><Properties><string name="Name">%s</string>
      <token name="EasingStyle">2</token><token name="EasingDirection">1</token>
      <CoordinateFrame name="CFrame"><X>1e0</X><Y>%1$s</Y><R00>%1$s</R00><R02>1</R02><R20>-1</R20>
      <R22>0</R22></CoordinateFrame></Properties></Item></Item></Item>
      """;

  private RbxmxFuzzer() {}

  public static void fuzzerInitialize() throws IOException {
    List<byte[]> seeds = new ArrayList<>(seeds());
    seeds.add("<!DOCTYPE roblox [<!ENTITY a \"b\">]><roblox>&a;</roblox>".getBytes(UTF_8));
    Fuzzing.sow(seeds);
  }

  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    try {
      Rbxmx.read("input", bytes);
    } catch (InvalidInputException refused) {
      return;
    }
    Fuzzing.imports(Path.of("input.rbxmx"), bytes);
  }

  static List<byte[]> seeds() {
    return List.of(
        model("Torso").getBytes(UTF_8),
        model("LowerTorso").getBytes(UTF_8),
        model("Torso").getBytes(UTF_16));
  }

  private static String model(String part) {
    return MODEL.formatted(KEYFRAME.formatted("0", part), KEYFRAME.formatted("0.5", part));
  }
}
