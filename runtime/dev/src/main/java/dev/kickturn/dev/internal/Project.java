package dev.kickturn.dev.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** What an author is working on. One thread watches and builds it. */
public interface Project {
  /**
   * The files, and the folders with all below them, whose change starts a build. They need not
   * exist. It is asked before the first build and after each, so it may change with a build.
   */
  List<Path> watched();

  /**
   * Builds it. The thread is interrupted if the server stops meanwhile.
   *
   * @param changed what was saved, made or deleted since the last build, as absolute paths; empty
   *     for the first build
   * @throws dev.kickturn.formats.InvalidInputException in place of a {@link Build.Bad}
   */
  Build build(Set<Path> changed);

  /** The folder for the scenarios that the page saves. It need not exist. */
  Path scenarios();
}
