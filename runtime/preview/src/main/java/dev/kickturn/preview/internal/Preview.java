package dev.kickturn.preview.internal;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.host.report.Usage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One HTML page that needs no network. The same inputs give the same bytes. */
public final class Preview {
  /** Every page has this in its first lines. */
  public static final String SIGNATURE = "<meta name=\"generator\" content=\"Kickturn\">";

  private final PageData data;

  private Preview(PageData data) {
    this.data = data;
  }

  /** A page of one clip, named after the file that it was read or baked from. */
  public static Preview ofClip(Path file, FasFile clip) {
    Take take = ClipTakes.of(nameOf(file), null, clip);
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
      summaries.add(PluginSummaries.read(plugin, usages, takes::add));
    }
    String title = summaries.stream().map(PluginSummary::id).collect(Collectors.joining(", "));
    return new Preview(new PageData(title, takes, summaries));
  }

  /** The takes and plugins of several pages, in one. */
  public static Preview of(String title, List<Preview> parts) {
    return new Preview(
        new PageData(
            title,
            parts.stream().flatMap(part -> part.data.takes().stream()).toList(),
            parts.stream().flatMap(part -> part.data.plugins().stream()).toList()));
  }

  /**
   * Writes the page whole or not at all.
   *
   * @throws InvalidInputException if it cannot be written there
   */
  public void write(Path page) {
    OutputFiles.write(page, out -> Page.write("page.html", data, out));
  }

  /** Writes the JSON that the page holds, for the live page to fetch. */
  public void writeData(OutputStream out) throws IOException {
    Page.writeData(data, out);
  }

  /** Never the whole path, which would make the page depend on where it was built. */
  static String nameOf(Path file) {
    return String.valueOf(file.toAbsolutePath().normalize().getFileName());
  }
}
