package dev.kickturn.processor;

import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import javax.lang.model.SourceVersion;

/**
 * The {@code -A} options, laid over the project file that one of them names.
 *
 * @param clipsLabel what messages call the clip folder; empty if there is none
 * @param clipsAreStaged whether a build tool puts the clips in place and writes {@code Clips}
 */
record Options(
    String packageName,
    Identity identity,
    Optional<Path> clips,
    String clipsLabel,
    boolean clipsAreStaged,
    List<String> suppressed) {

  private static final String PROJECT = "kickturn.project";
  private static final String PACKAGE = "kickturn.package";
  private static final String OWNER = "kickturn.owner";
  private static final String NAME = "kickturn.name";
  private static final String VERSION = "kickturn.version";
  private static final String DESCRIPTION = "kickturn.description";
  private static final String URL = "kickturn.url";
  private static final String CLIPS = "kickturn.clips";
  private static final String CLIPS_LABEL = "kickturn.clips.label";
  private static final String SUPPRESS = "kickturn.suppress";

  static final Set<String> KEYS =
      Set.of(
          PROJECT, PACKAGE, OWNER, NAME, VERSION, DESCRIPTION, URL, CLIPS, CLIPS_LABEL, SUPPRESS);

  static boolean anySet(Map<String, String> given) {
    return KEYS.stream().anyMatch(given::containsKey);
  }

  /** Empty, with the reason reported, if the options leave nothing to go on. */
  static Optional<Options> read(Map<String, String> given, Report report) {
    Map<String, String> explicit = new HashMap<>();
    // A bare -Akey has the value null.
    given.forEach((key, value) -> explicit.put(key, value == null ? "" : value));
    String project = explicit.getOrDefault(PROJECT, "");
    try {
      Map<String, String> values = project.isBlank() ? new HashMap<>() : load(Path.of(project));
      values.putAll(explicit);
      values.values().removeIf(String::isBlank);
      return of(values, report);
    } catch (InvalidPathException e) {
      report.add(Message.BAD_OPTION_PATH, Origin.NONE, Text.quote(e.getInput()), e.getReason());
    } catch (CharacterCodingException e) {
      report.add(Message.BAD_PROJECT_FILE, Origin.NONE, Text.quote(project), "it is not UTF-8");
    } catch (IOException e) {
      String reason = FileErrors.describe(e);
      report.add(Message.BAD_PROJECT_FILE, Origin.NONE, Text.quote(project), reason);
    } catch (IllegalArgumentException e) {
      String reason = "a backslash must be written twice";
      report.add(Message.BAD_PROJECT_FILE, Origin.NONE, Text.quote(project), reason);
    }
    return Optional.empty();
  }

  /** Reports the faults that do not keep the rest of the plugin from being checked. */
  void check(Report report) {
    identity.faults().forEach(fault -> report.add(Message.BAD_IDENTITY, Origin.NONE, fault));
    List<String> warnings = Message.warningTags();
    for (String tag : suppressed) {
      if (!warnings.contains(tag)) {
        String guess = Spelling.didYouMean(tag, warnings);
        report.add(Message.NOT_A_WARNING, Origin.NONE, Text.quote(tag), guess);
      }
    }
  }

  private static Optional<Options> of(Map<String, String> values, Report report) {
    String packageName = values.get(PACKAGE);
    if (packageName == null) {
      report.add(Message.MISSING_PACKAGE, Origin.NONE);
      return Optional.empty();
    }
    if (!SourceVersion.isName(packageName)) {
      report.add(Message.BAD_PACKAGE, Origin.NONE, Text.quote(packageName));
      return Optional.empty();
    }
    String lastPart = packageName.substring(packageName.lastIndexOf('.') + 1);
    Identity identity =
        new Identity(
            values.getOrDefault(OWNER, Identity.toName(lastPart)),
            values.getOrDefault(NAME, "plugin"),
            Identity.toVersion(values.getOrDefault(VERSION, "1.0.0")),
            values.getOrDefault(DESCRIPTION, ""),
            values.getOrDefault(URL, ""));
    return Optional.of(
        new Options(
            packageName,
            identity,
            Optional.ofNullable(values.get(CLIPS)).map(Path::of),
            values.getOrDefault(CLIPS_LABEL, values.getOrDefault(CLIPS, "")),
            values.containsKey(CLIPS_LABEL),
            Arrays.stream(values.getOrDefault(SUPPRESS, "").split(",", -1))
                .map(String::strip)
                .filter(tag -> !tag.isEmpty())
                .toList()));
  }

  private static Map<String, String> load(Path file) throws IOException {
    String text = Files.readString(file);
    Properties properties = new Properties();
    // Windows editors may start the file with a byte order mark.
    properties.load(new StringReader(text.startsWith("\uFEFF") ? text.substring(1) : text));
    Map<String, String> values = new HashMap<>();
    properties.stringPropertyNames().forEach(key -> values.put(key, properties.getProperty(key)));
    return values;
  }
}
