package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Quaternion;
import dev.kickturn.Vector;
import dev.kickturn.host.drivers.BoardDriver;
import dev.kickturn.host.drivers.FallDriver;
import dev.kickturn.skater.Board;
import dev.kickturn.skater.Board_Binding;
import dev.kickturn.skater.BodyPart;
import dev.kickturn.skater.Falls;
import dev.kickturn.skater.Falls_Binding;
import dev.kickturn.skater.PhysicsSteps;
import dev.kickturn.skater.PhysicsSteps_Binding;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class FallsAndBoardTest extends Bench {
  private static final Vector UP = new Vector(0, 1, 0);

  @Test
  void softHitsFeetAndQuickRepeatsAreNotHeardButAreInTheSummary() {
    List<Falls.BodyHit> hits = new ArrayList<>();
    List<Falls.BailEnd> ends = new ArrayList<>();
    Falls falls = new Falls_Binding(plugin("a").link());
    falls.onBodyHit(hits::add);
    falls.onBailEnd(ends::add);
    FallDriver body = simulation.host().driver(FallDriver.class);
    simulation.skater().setSpeed(0);
    simulation.skater().bail();

    body.hit(BodyPart.LEFT_FOOT, 9);
    body.hit(BodyPart.LEFT_SHIN, 2.9);
    body.hit(BodyPart.NECK, 3);
    body.hit(BodyPart.CHEST, 8);
    at(0.2);
    body.hit(BodyPart.NECK, 4);
    at(0.21);
    body.hit(BodyPart.NECK, 5);
    at(2);

    assertThat(hits).map(Falls.BodyHit::impact).containsExactly(3.0, 5.0);
    assertThat(ends).hasSize(1);
    assertThat(ends.get(0).left()).isEqualTo(11.9);
    assertThat(ends.get(0).parts().get(BodyPart.NECK).impact()).isEqualTo(12);
  }

  @Test
  void physicsStepsAddUpToTheTimeThatHasPassed() {
    List<PhysicsSteps.Step> steps = new ArrayList<>();
    new PhysicsSteps_Binding(plugin("a").link()).onStep(steps::add);

    at(1);

    assertThat(steps.stream().mapToDouble(PhysicsSteps.Step::seconds).sum())
        .isCloseTo(1, within(1e-6));
    assertThat(steps).map(PhysicsSteps.Step::atMillis).isSorted().doesNotHaveDuplicates();
    assertThat(steps.get(0).velocity()).contains(new Vector(0, 0, 5));
  }

  @Test
  void onePluginHoldsTheBoardUntilItHasClearedEveryBone() {
    Board first = new Board_Binding(plugin("a").link());
    Board second = new Board_Binding(plugin("b").link());
    BoardDriver seen = simulation.host().driver(BoardDriver.class);
    first.hide(Board.Bone.DECK).ifRefused(Assertions::fail);
    first.toss(List.of(Board.Bone.TRUCK_B), UP, UP, 0).ifRefused(Assertions::fail);
    second.park(List.of(new Board.Bone(12)));

    first.clear(Board.Bone.DECK);
    assertThat(seen.isHidden(Board.Bone.DECK)).isFalse();
    assertThat(seen.isHidden(new Board.Bone(12))).isTrue();
    assertThat(second.scale(Board.Bone.DECK, 2).why()).isEqualTo("T-a holds the board");
    first.clear();
    assertThat(second.scale(Board.Bone.DECK, 2).ok()).isTrue();
    assertThat(second.toss(List.of(Board.Bone.DECK), UP.times(51), UP, 0).why()).contains("50 m/s");
    assertThatThrownBy(() -> second.hide(Board.Bone.PLACEMENT)).hasMessageContaining("2 to 15");
  }

  @Test
  void aBoneThatIsSetInTheWorldStaysBehindAsTheBoardRollsOn() {
    Board board = new Board_Binding(plugin("a").link());
    board
        .set(Board.Bone.MOUNT, UP, new Quaternion(0, 0, 0, 1), Board.Space.WORLD)
        .ifRefused(Assertions::fail);

    at(2);

    assertThat(board.bones()).hasSize(16);
    assertThat(board.bones().get(Board.Bone.MOUNT).position().z()).isCloseTo(-10, within(1e-4));
  }
}
