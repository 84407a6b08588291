package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Joint;
import dev.kickturn.Placement;
import dev.kickturn.PlayOptions;
import dev.kickturn.Quaternion;
import dev.kickturn.Stance;
import dev.kickturn.Vector;
import dev.kickturn.editing.ClipEditor;
import dev.kickturn.editing.ClipEditor_Binding;
import dev.kickturn.editing.Edit;
import dev.kickturn.editing.Part;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.formats.internal.motion.Mirror;
import dev.kickturn.host.drivers.GameClips;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Budget;
import dev.kickturn.host.skater.SimulatedSkater;
import dev.kickturn.internal.GameAnimation;
import dev.kickturn.internal.calls.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClipEditorTest extends Bench {
  private static final Clip STILL = Clip.named("clips/still.fas");
  private static final Clip JUMP = Clip.named("clips/jump.fas");

  private Animation animation;
  private ClipEditor editor;

  @BeforeEach
  void load() {
    Motion.Builder still = Motion.builder();
    IntStream.rangeClosed(0, 12).forEach(frame -> still.add(frame / 4.0, new Pose(8)));
    clips.put(STILL.name(), FasContent.of(still.build()).withMarks(1, 2));
    clips.put(JUMP.name(), lopsidedJump());
    Game game = plugin("a");
    animation = new GameAnimation(game);
    editor = new ClipEditor_Binding(game.link());
  }

  @Test
  void aSampleIsInTheParentsFrameAndHoldsTheEnds() {
    Placement half = editor.sample(Clip.named(WAVE), Joint.HIPS, 0.5).orElseThrow();

    assertThat(half.position()).isEqualTo(new Vector(1, 0, 0));
    assertThat(half.scale()).isEqualTo(2);
    assertThat(half.rotation().y()).isCloseTo(Math.sin(Math.PI / 8), within(1e-6));
    assertThat(editor.sample(Clip.named(WAVE), Joint.HIPS, 9).orElseThrow().scale()).isEqualTo(3);
    assertThat(editor.sample(Clip.named(WAVE), Joint.HEAD, 0)).isEmpty();
    assertThat(editor.sample(Clip.named(WAVE), Part.BOARD, 0)).isEmpty();
  }

  /**
   * The keys at 0.5, 1.5 and 2.5 s are 0, 40 and 40 degrees, and 0, 1 and 4 m. A quarter of the way
   * the Hermite weights are 27/32, 9/64, 5/32 and -3/64, and the slopes are 0.5 and 2.
   */
  @ParameterizedTest
  @CsvSource({
    "STEP, 0.75, 0, 0",
    "LINEAR, 0.75, 10, 0.25",
    "SMOOTH, 0.75, 6.25, 0.1328125",
    "SMOOTH, 0, 0, 0",
    "SMOOTH, 3, 40, 4"
  })
  void anEditAddsItsKeysToEachFrame(Edit.Ease ease, double seconds, double degrees, double metres) {
    Edit.Key turned = Edit.Key.at(1.5).turn(Quaternion.yaw(40));
    Edit edit =
        Edit.of(
            Joint.HIPS,
            turned.move(new Vector(0, 1, 0)),
            Edit.Key.at(0.5).eased(ease),
            Edit.Key.at(2.5).turn(turned.rotation()).move(new Vector(0, 4, 0)));

    Placement hips =
        editor.sample(editor.edit(STILL, List.of(edit)), Joint.HIPS, seconds).orElseThrow();

    assertThat(Math.toDegrees(2 * Math.asin(hips.rotation().y()))).isCloseTo(degrees, within(1e-4));
    assertThat(hips.position().y()).isCloseTo(metres, within(1e-6));
  }

  @Test
  void aNamedEditTakesTheEarlierOnesPlaceAndMayMoveTheMarks() {
    editor.edit(STILL, List.of(), "my take", null, null);
    Clip second = editor.edit(STILL, List.of(), "my take", 0.5, -1.0);

    assertThat(second.name()).isEqualTo("edit:my take");
    assertThat(animation.info(second).takeoff()).hasValue(0.5);
    assertThat(animation.info(second).landing()).isEmpty();
    assertThat(simulation.host().usage("T-a").peak(Budget.POSE_BYTES)).isEqualTo(2 * 13 * 8 * 40);
    assertThatThrownBy(() -> editor.edit(STILL, List.of(), "a/b", null, null))
        .hasMessageContaining("letters");
    assertThatThrownBy(() -> editor.edit(STILL, List.of(Edit.of(Joint.HEAD), Edit.of(Joint.HEAD))))
        .hasMessageContaining("one track");
  }

  @Test
  void theGameOffers25PartsOfWhichTheFirstTwoMove() {
    assertThat(editor.joints())
        .hasSize(25)
        .filteredOn(ClipEditor.Offered::moves)
        .extracting(ClipEditor.Offered::part)
        .containsExactly(Part.BOARD, Part.of(Joint.HIPS));
  }

  @Test
  void onceTheLibraryIsReadAMirrorSwapsTheStanceAsTheBuildsDoes() {
    assertThat(editor.mirror(JUMP).why()).contains("still being read");
    assertThat(animation.info(JUMP).stance()).isEmpty();
    at(0.25);
    Clip image = editor.mirror(JUMP).value();

    assertThat(animation.info(JUMP).stance()).contains(Stance.GOOFY);
    assertThat(animation.info(image).stance()).contains(Stance.REGULAR);
    FasContent baked = Mirror.of(clips.get(JUMP.name()));
    LayerContent.MAIN_JOINTS.stream()
        .forEach(
            joint ->
                assertSame(
                    editor.sample(image, new Joint(joint), 1).orElseThrow(),
                    baked.body().sample(1, joint)));
    assertSame(editor.sample(image, Part.BOARD, 1).orElseThrow(), baked.board().sample(1, 0));
    assertThat(editor.mirror(STILL).why()).contains("395");
  }

  @Test
  void aTestSuppliesTheGamesOwnClips() {
    String name = "animation/dingo/c_proto_onb_trick_o_kickflip_high";
    simulation.host().driver(GameClips.class).add(name, folder.resolve("a").resolve(JUMP.name()));
    assertThatThrownBy(() -> animation.info(Clip.ofGame(name)))
        .hasMessageContaining("still being read");
    at(0.25);

    assertThat(editor.gameClips("KICKFLIP").value()).containsExactly(name);
    assertThat(animation.play(Clip.ofGame(name), PlayOptions.DEFAULT.withFloor(true)).ok())
        .isTrue();
    assertThat(all(Happenings.NotSimulated.class)).singleElement().asString().contains("floor");
    assertThatThrownBy(() -> animation.info(Clip.ofGame("animation/none")))
        .hasMessageContaining("no such clip");
    assertThatThrownBy(() -> Clip.ofGame("Kickflip")).hasMessageContaining("lower case");
  }

  @Test
  void eightFilesAreReadAheadAtOnceAndAnsweredLater() {
    List<String> answers = new ArrayList<>();
    editor
        .preload(Clip.named("clips/none.fas"), (ok, why) -> answers.add(why))
        .ifRefused(Assertions::fail);
    IntStream.range(0, 7)
        .forEach(
            i ->
                editor
                    .preload(STILL, (ok, why) -> answers.add("" + ok))
                    .ifRefused(Assertions::fail));

    assertThat(editor.preload(STILL, (ok, why) -> answers.add("ninth")).ok()).isFalse();
    assertThat(answers).isEmpty();
    pass(0);
    assertThat(answers).hasSize(8).endsWith("true").first().asString().contains("none.fas");
    assertThatThrownBy(() -> editor.preload(Clip.named("rec:1"), (ok, why) -> {}))
        .isInstanceOf(IllegalArgumentException.class);
  }

  private static FasContent lopsidedJump() {
    Pose pose = new Pose(SkaterRig.JOINTS);
    pose.copyFrom(new SimulatedSkater().pose());
    Pose board = new Pose(1);
    board.set(0, SkaterRig.RIDDEN_BOARD);
    Motion.Builder body = Motion.builder().add(0, pose);
    Motion.Builder boards = Motion.builder().add(0, board);
    Rotation odd = Rotation.about(new Vector3(1, 2, 3), 0.7);
    IntStream.of(7, 44, 47)
        .forEach(joint -> pose.set(joint, Transform.of(odd, pose.get(joint).position())));
    board.set(0, Transform.of(odd, new Vector3(0.1, -0.5, 0.2)));
    return FasContent.of(body.add(1, pose).build()).withBoard(boards.add(1, board).build());
  }

  private static void assertSame(Placement actual, Transform expected) {
    Rotation turn = expected.rotation();
    Vector3 at = expected.position();
    assertThat(
            actual
                .rotation()
                .normalised()
                .degreesTo(new Quaternion(turn.x(), turn.y(), turn.z(), turn.w()).normalised()))
        .isLessThan(0.01);
    assertThat(actual.position().distanceTo(new Vector(at.x(), at.y(), at.z()))).isLessThan(1e-5);
  }
}
