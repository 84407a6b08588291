package dev.kickturn.formats.rbxmx;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.engine.Asset;
import dev.kickturn.engine.Ending;
import dev.kickturn.engine.Keyframes;
import dev.kickturn.engine.Marker;
import dev.kickturn.engine.Mixer;
import dev.kickturn.engine.Priority;
import dev.kickturn.engine.Rig;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.InvalidInputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RbxmxTest {
  private static final String WAVE =
      """
      <roblox xmlns:xmime="urn:unused" version="4">
        <Meta name="ExplicitAutoJoints">true</Meta>
        <Item class="Model"><Item class="KeyframeSequence">
          <Properties>
            <string name="Name">Wave</string> <bool name="Loop">True</bool>
            <token name="Priority">1000</token> <float name="AuthoredHipHeight">2</float>
          </Properties>
          <Item class="Keyframe">
            <Properties><string name="Name">Top</string><float name="Time">1</float></Properties>
            <Item class="KeyframeMarker"><Properties>
              <string name="Name">Sound</string><string name="Value"><![CDATA[a<b]]> &amp; é</string>
            </Properties></Item>
            <Item class="Pose">
              <Properties><string name="Name">Torso</string><float name="Weight">0</float></Properties>
              <Item class="Pose"><Properties>
                <string name="Name">Arm</string><float name="Weight">0.01</float>
                <CoordinateFrame name="CFrame"><X>1</X><Y>0</Y><Z>0</Z>
                  <R00>0</R00><R01>0</R01><R02>1</R02><R10>0</R10><R11>1</R11><R12>0</R12>
                  <R20>-1</R20><R21>0</R21><R22>0</R22></CoordinateFrame>
              </Properties></Item>
            </Item>
          </Item>
          <Item class="Keyframe">
            <Properties><string name="Name">Keyframe</string><float name="Time">0</float></Properties>
            <Item class="Pose">
              <Item class="Pose"><Properties>
                <string name="Name">Arm</string>
                <token name="EasingStyle">0</token><token name="EasingDirection">0</token>
              </Properties></Item>
              <Properties><string name="Name">Torso</string><float name="Weight">0</float></Properties>
            </Item>
          </Item>
        </Item></Item>
      </roblox>
      """;

  @Test
  void aSequenceGivesItsSettingsMarkersAndWeightedPoses() {
    Asset wave = read(WAVE);

    assertThat(wave.name()).isEqualTo("Wave");
    assertThat(wave.ending()).isEqualTo(Ending.LOOP);
    assertThat(wave.priority()).isEqualTo(Priority.CORE);
    assertThat(wave.markers())
        .containsExactly(Marker.key(1, "Top"), Marker.event(1, "Sound", "a<b & é"));
    assertThat(((Keyframes) wave.content()).links())
        .containsExactly(new Keyframes.Link("Torso", "Arm"));
  }

  @Test
  void r17AFramesRowsGiveItsRotation() {
    Rotation turn = armAt(read(WAVE), 1).rotation();

    assertThat(new double[] {turn.x(), turn.y(), turn.z(), turn.w()})
        .containsExactly(new double[] {0, 0.707107, 0, 0.707107}, within(1e-5));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0.25, 0.25, 0.25",
    "1, 1, 0, 0",
    "2, 0.911612, -0.005524, 0.011969",
    "3, 0.578125, 0.015625, 0.0625",
    "4, 0.472656, 0.027344, 0.382813",
    "5, 0.015625, 0.578125, 0.0625"
  })
  void eachStyleHasItsValuesAtAQuarter(int style, double in, double out, double inOut) {
    List<Double> expected = List.of(in, out, inOut);
    for (int direction = 0; direction < 3; direction++) {
      String text =
          WAVE.replace("Style\">0", "Style\">" + style)
              .replace("Direction\">0", "Direction\">" + direction);
      assertThat(armAt(read(text), 0.25).position().x())
          .isCloseTo(expected.get(direction), within(1e-5));
    }
  }

  @Test
  void byteOrderMarksAndWindowsLinesChangeNothing() {
    String text = WAVE.replace("\n", "\r\n");

    assertThat(read("\uFEFF" + text).markers()).isEqualTo(read(WAVE).markers());
    assertThat(Rbxmx.read("w", text.getBytes(UTF_16)).get(0).markers())
        .isEqualTo(read(WAVE).markers());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <X>1<       | <X>NAN<      | :17: the CFrame.X of a Pose must be a finite number, not "NAN"
          <X>1<       | <X>1e99<     | :17: the CFrame.X of a Pose must be a finite number
          Time">1     | Time">-1     | :9: the Time of a Keyframe must be 0 or more
          >1000<      | >6<          | :6: the Priority of a KeyframeSequence must be one of [0, 1, 2, 3, 4, 5, 1000]
          >True<      | >yes<        | :5: the Loop of a KeyframeSequence must be true or false
          </Meta>     | </Meat>      | :2: this is not well-formed XML
          &amp;       | &secret;     | :11: this is not well-formed XML
          roblox      | model        | :1: a Roblox model starts with <roblox>
          <roblox x   | <roblox! x   | : this is a binary .rbxm file
          KeyframeSequence | Folder  | : there is no KeyframeSequence
          <roblox x   | <!DOCTYPE r [<!ENTITY e "e">]><roblox x | :1: a DOCTYPE is refused
          """)
  void aFaultGivesItsLineAndCause(String from, String to, String message) {
    assertThatThrownBy(() -> read(WAVE.replace(from, to)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("wave.rbxmx" + message);
  }

  @Test
  void aBrokenDoctypeIsRefusedLikeASoundOne() {
    for (String doctype : List.of("<!DOCTYPE a [\1]><roblox/>", "<!DOCTYPE a [<!ENT")) {
      assertThatThrownBy(() -> read("<!-- <roblox> -->\n" + doctype))
          .isInstanceOf(InvalidInputException.class)
          .hasMessageStartingWith("wave.rbxmx:2: a DOCTYPE is refused");
    }
  }

  @Test
  void textMayMentionADoctype() {
    assertThat(read(WAVE.replace("&amp;", "<![CDATA[<!DOCTYPE html>]]>"))).isNotNull();
  }

  @Test
  void textMayHaveMoreEscapesThanNewJdksAllowByDefault() {
    assertThat(read(WAVE.replace("&amp;", "&amp;".repeat(100_001))).content().duration())
        .isEqualTo(read(WAVE).content().duration());
  }

  @Test
  void endlessNestingIsRefused() {
    assertThatThrownBy(() -> read("<roblox>" + "<Item>".repeat(100_000)))
        .hasMessageContaining("more than 200 deep");
  }

  private static Asset read(String text) {
    return Rbxmx.read("wave.rbxmx", text.getBytes(UTF_8)).get(0);
  }

  private static Transform armAt(Asset asset, double seconds) {
    Mixer mixer = new Mixer(Rig.of(List.of(new Rig.Joint("Torso", "Arm"))));
    mixer.load(asset.withEnding(Ending.HOLD)).play(0, 1, 1);
    mixer.step(seconds);
    return mixer.pose().get(0);
  }
}
