package dev.kickturn.packaging.internal;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.assets.Images;
import dev.kickturn.formats.internal.pack.Faults;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.formats.internal.pack.Utf8;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;

/** What Thunderstore asks of a package. */
final class ThunderstoreRules {
  static final String ICON = "icon.png";
  static final String README = "README.md";
  static final String CHANGELOG = "CHANGELOG.md";

  private static final int FILES = 10_000;
  private static final int ICON_SIDE = 256;
  private static final int ICON_BYTES = 6 * 1024 * 1024;
  private static final int PAGE_CHARACTERS = 100_000;

  /** Far more than a valid text file can hold. */
  private static final int TEXT_BYTES = 8 * 1024 * 1024;

  private final PluginFiles files;
  private final Faults faults;

  private ThunderstoreRules(PluginFiles files, Faults faults) {
    this.files = files;
    this.faults = faults;
  }

  /** A folder with no {@code manifest.json} is for the game alone, and may lack the other files. */
  static void check(PluginFiles files, Faults faults) {
    ThunderstoreRules rules = new ThunderstoreRules(files, faults);
    String manifest = ThunderstoreManifest.FILE_NAME;
    if (Files.isRegularFile(files.location()) || files.resolve(manifest).isPresent()) {
      List.of(manifest, ICON, README).forEach(rules::require);
      rules.checkCount();
    }
    rules.ifPresent(manifest, rules::checkManifest);
    rules.ifPresent(ICON, rules::checkIcon);
    rules.ifPresent(README, rules::checkPage);
    rules.ifPresent(CHANGELOG, rules::checkPage);
  }

  private void checkCount() {
    if (files.paths().size() > FILES) {
      faults.addForWhole(
          "it has %s files, and Thunderstore takes at most %s"
              .formatted(files.paths().size(), FILES));
    }
  }

  private void require(String name) {
    if (!files.has(name)) {
      files
          .resolve(name)
          .ifPresentOrElse(
              path -> faults.add(path, "Thunderstore wants this file spelled " + name),
              () -> faults.add(name, "Thunderstore needs this file at the package's root"));
    }
  }

  private void ifPresent(String name, Consumer<String> check) {
    files.resolve(name).ifPresent(path -> faults.collect(() -> check.accept(path)));
  }

  private void checkManifest(String path) {
    ThunderstoreManifest.faults(
            files.describe(path),
            files.readDescribed(path, TEXT_BYTES),
            PluginFiles.idOf(files.location()))
        .forEach(fault -> faults.add(path, fault));
  }

  private void checkIcon(String path) {
    byte[] file = files.readStart(path, ICON_BYTES + 1);
    if (file.length > ICON_BYTES) {
      faults.add(path, "Thunderstore takes an icon of at most " + Text.size(ICON_BYTES));
      return;
    }
    if (!Images.isPng(file)) {
      faults.add(
          path,
          (Images.isJpeg(file) ? "this is a JPEG" : "this is not a PNG")
              + ", whatever its name; Thunderstore takes only a real PNG, so export it as one");
      return;
    }
    Images.Size size = Images.size(file).orElse(null);
    if (size == null) {
      faults.add(
          path, "this PNG is damaged or cut short; Thunderstore takes only one that it can read");
      return;
    }
    if (size.width() != ICON_SIDE || size.height() != ICON_SIDE) {
      faults.add(
          path,
          "it is %s x %s pixels, and Thunderstore takes only an icon of exactly %s x %s"
              .formatted(size.width(), size.height(), ICON_SIDE, ICON_SIDE));
    }
  }

  private void checkPage(String path) {
    String text = Utf8.require(files.describe(path), files.readDescribed(path, TEXT_BYTES));
    int length = text.codePointCount(0, text.length());
    if (length > PAGE_CHARACTERS) {
      faults.add(
          path,
          "it has %s characters, and Thunderstore takes at most %s"
              .formatted(length, PAGE_CHARACTERS));
    }
  }
}
