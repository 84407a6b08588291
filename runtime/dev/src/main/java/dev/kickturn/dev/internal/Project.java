package dev.kickturn.dev.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** What an author is working on. One thread watches it, and asks for its builds. */
public interface Project extends AutoCloseable {
  /**
   * The files, and the folders with all below them, whose change starts a build. They need not
   * exist, and may be others after a build.
   */
  List<Path> watched();

  /**
   * Builds it, or starts to.
   *
   * @param changed what was saved, made or deleted, as absolute paths; empty for the first build
   * @param report takes each step's result, also later and from another thread
   */
  void build(Set<Path> changed, Consumer<Build> report);

  /** The folder for the scenarios that the page saves. It need not exist. */
  Path scenarios();

  /** Gives up any build that is under way. */
  @Override
  default void close() {}
}
