package dev.kickturn.preview.internal;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the page can play: a clip or a run. Times are in seconds.
 *
 * @param kind {@code clip} or {@code run}
 * @param plugin the id of the plugin that a clip is in
 * @param step the time from one pose of a run to the next; a clip's poses carry their times
 * @param stops the poses of a clip that are its own frames
 * @param onFoot whether he stands on the ground, without the board
 * @param sights see {@link SightStream}; null for a clip
 * @param poses see {@link PoseStream}
 * @param facts label and value, for a person
 * @param remarks what a reader should know about what is shown
 */
record Take(
    String kind,
    String name,
    @Nullable String plugin,
    double duration,
    double step,
    int frames,
    String poses,
    List<Integer> stops,
    boolean onFoot,
    @Nullable String sights,
    List<Span> spans,
    List<Note> notes,
    List<List<String>> facts,
    List<String> remarks) {

  /**
   * A stretch of time in a lane. Those of one lane are in order, and do not overlap.
   *
   * @param lane {@code skater}, {@code clip}, {@code game}, or {@code layer} and a number
   * @param kind such as {@code air} or {@code replacement}, which gives its colour
   */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Span(String lane, String kind, double start, double end, String label) {}

  /**
   * A moment, in order of time.
   *
   * @param kind {@code takeoff}, {@code landing}, {@code grinding}, {@code wipeout}, {@code toast},
   *     {@code replacement}, {@code played}, {@code input}, {@code log}, {@code warning}, {@code
   *     refusal}, {@code error} or {@code other}
   */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Note(double time, String kind, String who, String text) {}
}
