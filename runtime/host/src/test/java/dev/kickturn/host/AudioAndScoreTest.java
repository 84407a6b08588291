package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.audio.Audio;
import dev.kickturn.audio.Audio_Binding;
import dev.kickturn.audio.Sound;
import dev.kickturn.audio.SoundOptions;
import dev.kickturn.host.drivers.AudioDriver;
import dev.kickturn.host.drivers.ScoreDriver;
import dev.kickturn.host.report.PlayedSound;
import dev.kickturn.internal.link.Link;
import dev.kickturn.scoring.Score;
import dev.kickturn.scoring.ScoreHud_Binding;
import dev.kickturn.scoring.Score_Binding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFormat;
import org.junit.jupiter.api.Test;

class AudioAndScoreTest extends Bench {
  private static final Sound POP = new Sound("pop.wav");

  private Audio audio() {
    files.put(POP.path(), SampleAssets.sound(1, new AudioFormat(44_100, 24, 2, true, false)));
    return new Audio_Binding(plugin("a").link());
  }

  @Test
  void aSoundLastsItsLengthOverItsPitchAndALoopUntilTheLevelIsLeft() {
    Audio audio = audio();
    Audio.Voice high = audio.play(POP, SoundOptions.DEFAULT.withPitch(2)).value();
    Audio.Voice looping = audio.play(POP, SoundOptions.DEFAULT.withLoop(true)).value();

    at(0.49);
    assertThat(audio.isPlaying(high)).isTrue();
    at(0.51);
    assertThat(audio.change(high, SoundOptions.DEFAULT)).isFalse();
    at(5);
    assertThat(audio.change(looping, SoundOptions.DEFAULT.withVolume(0.5))).isTrue();
    assertThat(simulation.host().driver(AudioDriver.class).playing())
        .map(PlayedSound::volume)
        .containsExactly(0.5);
    simulation.host().loadLevel("next");
    pass(0);
    assertThat(audio.isPlaying(looping)).isFalse();
  }

  @Test
  void eightPlayAtOnceAndTwentyStartInASecond() {
    Audio audio = audio();

    List<String> reasons = Stream.generate(() -> audio.play(POP).why()).limit(21).toList();

    assertThat(reasons.lastIndexOf("")).isEqualTo(7);
    assertThat(reasons.get(19)).contains("8 sounds already");
    assertThat(reasons.get(20)).contains("20 sounds in a second");
  }

  @Test
  void aSoundThatTheGameCannotPlayRaises() {
    files.put("long.wav", SampleAssets.sound(30.5));
    files.put(
        "law.wav",
        SampleAssets.sound(
            1, new AudioFormat(AudioFormat.Encoding.ULAW, 8000, 8, 1, 1, 8000, false)));
    files.put("slow.wav", SampleAssets.sound(1, new AudioFormat(3999, 16, 1, true, false)));
    files.put("cut.wav", Arrays.copyOf(SampleAssets.sound(1), 30));
    Audio audio = audio();

    Map.of(
            "long",
            "lasts 30.5",
            "law",
            "only PCM",
            "slow",
            "3999 Hz",
            "cut",
            "cut short",
            "gone",
            "no sound")
        .forEach(
            (name, why) ->
                assertThatThrownBy(() -> audio.play(new Sound(name + ".wav")))
                    .hasMessageContaining(why));
  }

  @Test
  void theHudShowsALineUntilItIsBrokenUnderThePluginsNames() {
    Link link = plugin("a").link();
    Score score = new Score_Binding(link);
    List<Score.Note> notes = new ArrayList<>();
    score.onNotes(it -> notes.addAll(it.notes()));
    score.wantNotes(true);
    new ScoreHud_Binding(link).rename("Kickflip", "Magic flip");
    assertThat(score.current()).isEmpty();

    simulation.skater().jump("kickflip", 0.5);
    at(1);

    assertThat(score.current())
        .contains(new Score.Line(500, 1, false, "Kickflip", "Kickflip", false));
    assertThat(notes).containsExactly(new Score.Note("1", Score.Field.NAME, "Kickflip"));
    assertThat(simulation.host().driver(ScoreDriver.class).ticker()).isEqualTo("Magic flip");
    simulation.skater().bail();
    pass(0);
    assertThat(score.current()).isEmpty();
  }
}
