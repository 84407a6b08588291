package dev.kickturn.gamecheck;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.ClipFiles;
import dev.kickturn.Every;
import dev.kickturn.Outcome;
import dev.kickturn.SkaterEvents;
import dev.kickturn.SkaterState;
import dev.kickturn.dsl.Recorder;

/** Records the riding skater, whose bones are what clips of the whole body need. */
final class Rig {
  static final String TOPIC = "rig";
  private static final String FILE = "rig.fas";

  private final Report report;
  private final Animation animation;
  private final ClipFiles files;

  Rig(Report report, Animation animation, ClipFiles files) {
    this.report = report;
    this.animation = animation;
    this.files = files;
  }

  @Every(seconds = 1)
  void record(Recorder recorder, SkaterEvents skater) {
    if (!report.has(TOPIC) && !recorder.recording() && skater.state() == SkaterState.RIDING) {
      var unused = recorder.record(0.2, this::save); // The next second tries again.
    }
  }

  private void save(Clip recording) {
    try {
      report.put(TOPIC, "joints", "" + animation.info(recording).joints());
      Outcome saved = files.save(recording, FILE);
      report.put(TOPIC, "saved", saved.ok() ? "yes" : saved.why());
    } catch (UnsupportedOperationException missing) {
      report.put(TOPIC, "saved", "no, this build cannot");
    }
  }
}
