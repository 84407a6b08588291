package dev.kickturn.characters;

import dev.kickturn.sequences.Kart;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A kart whose readings the test sets. */
final class TestKart implements Kart {
  final Set<Status> statuses = EnumSet.noneOf(Status.class);
  String character = "racer";
  Kart target;
  double speed;
  double verticalSpeed;
  double scale = 1;
  double steering;
  double drift;
  double slip;
  int health = 1;
  int ticksToStart = -1;

  TestKart(double speed, Status... statuses) {
    this.speed = speed;
    this.statuses.addAll(List.of(statuses));
  }

  @Override
  public boolean has(Status status) {
    return statuses.contains(status);
  }

  @Override
  public double speed() {
    return speed;
  }

  @Override
  public String character() {
    return character;
  }

  @Override
  public Kart target() {
    return target;
  }

  @Override
  public double verticalSpeed() {
    return verticalSpeed;
  }

  @Override
  public double scale() {
    return scale;
  }

  @Override
  public double steering() {
    return steering;
  }

  @Override
  public double drift() {
    return drift;
  }

  @Override
  public double slip() {
    return slip;
  }

  @Override
  public int health() {
    return health;
  }

  @Override
  public int ticksToStart() {
    return ticksToStart;
  }
}
