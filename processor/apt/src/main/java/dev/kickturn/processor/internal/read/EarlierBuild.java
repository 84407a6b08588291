package dev.kickturn.processor.internal.read;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.ManifestReader;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/** What an earlier compile left in the class output. An IDE recompiles only what changed. */
final class EarlierBuild {
  private final Filer filer;

  EarlierBuild(Filer filer) {
    this.filer = filer;
  }

  /** The classes that the earlier manifest names and that still exist. */
  List<String> pluginClasses(Predicate<String> exists, Report report) {
    List<String> kept = new ArrayList<>();
    for (String name : namedInManifest(report)) {
      if (exists.test(name)) {
        kept.add(name);
      } else if (hasClassFile(name) || hasNestedClassFile(name)) {
        report.add(Message.DROPPED_CLASS, Origin.NONE, name);
      }
    }
    return kept;
  }

  boolean hasClassFile(String binaryName) {
    try {
      open(binaryName.replace('.', '/') + ".class").close();
      return true;
    } catch (IOException | IllegalArgumentException e) {
      return false;
    }
  }

  /** A qualified name does not say which of its dots lead into a class. */
  private boolean hasNestedClassFile(String name) {
    int dot = name.lastIndexOf('.');
    if (dot < 0) {
      return false;
    }
    String nested = name.substring(0, dot) + '$' + name.substring(dot + 1);
    return hasClassFile(nested) || hasNestedClassFile(nested);
  }

  private SortedSet<String> namedInManifest(Report report) {
    SortedSet<String> names = new TreeSet<>();
    try (InputStream in = open(Manifest.FILE_NAME)) {
      byte[] file = InputFiles.read(Manifest.FILE_NAME, in, Manifest.MAX_FILE_BYTES);
      Manifest manifest = ManifestReader.read(Manifest.FILE_NAME, file);
      manifest.replacements().forEach(replacement -> names.add(replacement.declaredBy()));
      manifest.handlers().forEach(handler -> names.add(handler.type()));
    } catch (InvalidInputException e) {
      report.add(Message.UNREADABLE_MANIFEST, Origin.NONE, String.join("; ", e.faults()));
    } catch (IOException e) {
      // There is none: this is the first compile into the folder.
    }
    return names;
  }

  private InputStream open(String path) throws IOException {
    return filer.getResource(StandardLocation.CLASS_OUTPUT, "", path).openInputStream();
  }
}
