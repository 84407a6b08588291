package dev.kickturn.engine;

/** A third of a transform, and the channels of a {@link Pose} that hold it. */
enum Part {
  SCALE(Pose.SCALE, 3),
  ROTATION(Pose.ROTATION, 4),
  POSITION(Pose.POSITION, 3);

  final int firstChannel;
  final int endChannel;

  Part(int firstChannel, int channels) {
    this.firstChannel = firstChannel;
    endChannel = firstChannel + channels;
  }
}
