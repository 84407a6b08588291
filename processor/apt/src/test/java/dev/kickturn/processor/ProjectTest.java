package dev.kickturn.processor;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty project. */
abstract class ProjectTest {
  @TempDir Path dir;
  Project project;

  @BeforeEach
  void createProject() {
    project = new Project(dir);
  }

  /** Compiles the project with this as its class {@code Main}. */
  Result compile(String main) {
    return project.source("Main", main).compile();
  }
}
