package dev.kickturn.preview.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.report.Usage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One HTML page that needs no network. The same inputs give the same bytes. */
public final class Preview {
  /** Every page has this in its first lines. */
  public static final String SIGNATURE = "<meta name=\"generator\" content=\"Kickturn\">";

  // A small zip can hold thousands of clips that each last an hour. These bound time and memory.
  private static final int MOST_POSES = 200_000;
  private static final int MOST_CHARACTERS = 16_000_000;
  private static final int LEAST_POSES_A_CLIP = 100;

  private final PageData data;

  private Preview(PageData data) {
    this.data = data;
  }

  /** A page of one clip, named after the file that it was read or baked from. */
  public static Preview ofClip(Path file, FasFile clip) {
    Take take = ClipTakes.of(nameOf(file), null, clip, List.of());
    return new Preview(new PageData(take.name(), List.of(take), List.of()));
  }

  /** As {@link #ofClip}, for a layer over the simulated skater. */
  public static Preview ofLayer(Path file, byte[] layer) {
    Take take =
        ClipTakes.of(nameOf(file), null, LayerFile.read(file.toString(), layer), layer.length);
    return new Preview(new PageData(take.name(), List.of(take), List.of()));
  }

  /**
   * A page of plugins with their clips. It runs none of their code.
   *
   * @param plugins jars, zips or folders
   * @param runs finished runs of just these plugins, given in the same order
   * @throws InvalidInputException if one is no plugin; a faulty clip is shown with its fault
   */
  public static Preview ofPlugins(List<Path> plugins, List<RunRecorder> runs) {
    List<Take> takes = new ArrayList<>();
    runs.forEach(run -> takes.add(run.take()));
    List<PluginSummary> summaries = new ArrayList<>();
    for (Path plugin : plugins) {
      int index = summaries.size();
      List<Usage> usages = runs.stream().map(run -> run.usageOf(index)).toList();
      List<Take> clips = new ArrayList<>();
      try (PluginFiles files = PluginFiles.open(plugin)) {
        summaries.add(
            PluginSummaries.read(
                files, id -> usages, clip -> hasRoom(clips) && clips.add(clip.take())));
      }
      takes.addAll(clips);
    }
    String title = summaries.stream().map(PluginSummary::id).collect(Collectors.joining(", "));
    return new Preview(new PageData(title, takes, summaries));
  }

  /**
   * Writes the page whole or not at all.
   *
   * @throws InvalidInputException if it cannot be written there
   */
  public void write(Path page) {
    OutputFiles.write(page, out -> out.write(Page.of("preview.html", data).getBytes(UTF_8)));
  }

  private static boolean hasRoom(List<Take> clips) {
    return clips.stream().mapToLong(it -> Math.max(LEAST_POSES_A_CLIP, it.frames())).sum()
            < MOST_POSES
        && clips.stream().mapToLong(it -> it.poses().length()).sum() < MOST_CHARACTERS;
  }

  /** Never the whole path, which would make the page depend on where it was built. */
  static String nameOf(Path file) {
    return String.valueOf(file.toAbsolutePath().normalize().getFileName());
  }
}
