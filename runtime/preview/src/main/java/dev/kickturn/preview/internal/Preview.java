package dev.kickturn.preview.internal;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.host.report.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One HTML page that needs no network. The same inputs give the same bytes. */
public final class Preview {
  private final PageData data;
  private final List<Path> inputs;

  private Preview(PageData data, List<Path> inputs) {
    this.data = data;
    this.inputs = inputs;
  }

  /**
   * A page of one clip.
   *
   * @throws InvalidInputException if the game would refuse the file
   */
  public static Preview ofClip(Path file) {
    FasFile clip = FasFile.read(file.toString(), file);
    Take take = ClipTakes.of(nameOf(file), null, clip);
    return new Preview(new PageData(take.name(), List.of(take), List.of()), List.of(file));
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
    List<Path> inputs = new ArrayList<>(plugins);
    for (RunRecorder run : runs) {
      takes.add(run.take());
      inputs.add(run.scenarioFile());
    }
    List<PluginSheet> sheets = new ArrayList<>();
    for (Path plugin : plugins) {
      int index = sheets.size();
      List<Usage> usages = runs.stream().map(run -> run.usageOf(index)).toList();
      sheets.add(PluginSheets.read(plugin, usages, takes::add));
    }
    String title = sheets.stream().map(PluginSheet::id).collect(Collectors.joining(", "));
    return new Preview(new PageData(title, takes, sheets), inputs);
  }

  /**
   * Writes the page whole or not at all.
   *
   * @throws InvalidInputException if it cannot be written there, or that is one of its inputs
   */
  public void write(Path page) {
    refuseToOverwrite(page, inputs);
    OutputFiles.write(page, out -> Page.write(data, out));
  }

  /**
   * Throws {@link InvalidInputException} if the page would take the place of one of these files, or
   * of anything but an earlier page in one of these folders.
   */
  public static void refuseToOverwrite(Path page, List<Path> files) {
    try {
      for (Path file : files) {
        if (isSame(page, file) || (isWithin(page, file) && !Page.isPage(page))) {
          throw new InvalidInputException(
              page.toString(), "the page would overwrite this file, which the command also uses");
        }
      }
    } catch (IOException e) {
      throw InvalidInputException.unreadable(page.toString(), e);
    }
  }

  /** Never the whole path, which would make the page depend on where it was built. */
  static String nameOf(Path file) {
    return String.valueOf(file.toAbsolutePath().normalize().getFileName());
  }

  private static boolean isSame(Path a, Path b) throws IOException {
    return (Files.exists(a) && Files.exists(b))
        ? Files.isSameFile(a, b)
        : a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
  }

  private static boolean isWithin(Path file, Path folder) throws IOException {
    return Files.isRegularFile(file)
        && Files.isDirectory(folder)
        && (file.toRealPath().startsWith(folder.toRealPath())
            || file.toAbsolutePath().normalize().startsWith(folder.toAbsolutePath().normalize()));
  }
}
