package dev.kickturn.packaging.internal;

import dev.kickturn.formats.internal.TextFiles;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Says whose code is compiled into a plugin's Luau, and on what terms.
 *
 * @param classLibrary whether any of TeaVM's class library is
 */
public record Notices(boolean classLibrary, List<Library> libraries) {
  static final String FILE_NAME = "THIRD-PARTY-NOTICES.txt";

  private static final int LICENCE_BYTES = 8 * 1024 * 1024;
  private static final Pattern LEGAL =
      Pattern.compile(
          "(META-INF/([^/]*-)?)?(LICEN[SC]E|NOTICE|COPYING)(?![^/]*\\.class$)[^/]*",
          Pattern.CASE_INSENSITIVE);

  private static final String INTRODUCTION =
      """
      %s holds parts of the works below. Those parts were changed: Kickturn
      translated them from Java bytecode to Luau, and left out what the plugin does not use."""
          .formatted(GameManifest.EXPORTED_ENTRY);

  /**
   * Neither library's jar holds its licence, or the attributions that its section 4(d) asks for.
   */
  private static final String TEAVM =
      """
      Copyright Alexey Andreev and TeaVM's contributors. It includes software developed by Alexey
      Andreev (http://teavm.org), The Apache Software Foundation (http://www.apache.org/) and
      Joda.org (http://www.joda.org/). Licensed under the Apache License 2.0, given in full below.""";

  private static final String KICKTURN =
      "Copyright The Kickturn authors. Licensed under the Apache License 2.0, given in full below.";

  private static final String KOTLIN =
      """
      Copyright JetBrains s.r.o. and the Kotlin Programming Language contributors
      (https://kotlinlang.org). Licensed under the Apache License 2.0, given in full below.""";

  /**
   * A library from which code was compiled in.
   *
   * @param coordinates {@code group:artifact:version}
   * @param location its jar, or its folder of classes
   */
  public record Library(String coordinates, Path location) {
    private boolean isKickturn() {
      return coordinates.startsWith("dev.kickturn:kickturn-");
    }

    private boolean isKotlin() {
      return coordinates.startsWith("org.jetbrains.kotlin:kotlin-stdlib");
    }
  }

  public Notices {
    libraries = libraries.stream().filter(library -> !library.isKickturn()).toList();
  }

  /** Whether this file of a library's jar states its terms. */
  public static boolean isLegalFile(String path) {
    return LEGAL.matcher(path).matches();
  }

  /** The libraries whose terms are not known, and so are for the author to add. */
  public List<Library> withoutTerms() {
    return libraries.stream().filter(library -> terms(library).isEmpty()).toList();
  }

  String text() {
    List<String> blocks = new ArrayList<>(List.of(section("Kickturn", KICKTURN)));
    if (classLibrary) {
      blocks.add(section("TeaVM's class library", TEAVM));
    }
    for (Library library : libraries) {
      String terms = terms(library).orElse("Its jar holds no licence file.");
      blocks.add(section(library.coordinates(), terms));
    }
    blocks.add(section("The Apache License 2.0", apacheLicence()));
    return INTRODUCTION + "\n\n" + String.join("\n\n", blocks) + "\n";
  }

  private static Optional<String> terms(Library library) {
    List<String> parts = new ArrayList<>();
    if (library.isKotlin()) {
      parts.add(KOTLIN);
    }
    try (PluginFiles files = PluginFiles.open(library.location())) {
      files.paths().stream()
          .filter(Notices::isLegalFile)
          .forEach(path -> parts.add("--- " + path + " ---\n\n" + read(files, path)));
    }
    return parts.isEmpty() ? Optional.empty() : Optional.of(String.join("\n\n", parts));
  }

  private static String apacheLicence() {
    return TextFiles.decode(Resources.read("LICENSE")).stripTrailing();
  }

  private static String read(PluginFiles files, String path) {
    return TextFiles.decode(files.readDescribed(path, LICENCE_BYTES)).stripTrailing();
  }

  private static String section(String title, String body) {
    return title + "\n" + "=".repeat(title.length()) + "\n\n" + body;
  }
}
