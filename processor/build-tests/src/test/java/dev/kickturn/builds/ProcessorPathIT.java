package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which a POM loses the processor, and one in which it gains another. */
class ProcessorPathIT {
  private static final String LOMBOK =
      "<groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>1.18.48</version>";
  private static final String OURS =
      "<groupId>dev.kickturn</groupId><artifactId>kickturn-processor</artifactId><version>%s</version>"
          .formatted(Checkout.VERSION);
  private static final String PATHS = "(?s)<annotationProcessorPaths>.*</annotationProcessorPaths>";
  private static final String WITHOUT_THE_PARENT =
      Checkout.example("docs/maven.md", "<goal>clips</goal>");

  private Project project;

  @BeforeEach
  void create(@TempDir Path folder) throws IOException {
    project = new Project(folder);
    project.buildOn(Maven.OTHER_JDK);
  }

  @Test
  void theClassPathAloneIsEnoughOnlyBeforeJdk23() throws Exception {
    project.write("pom.xml", WITHOUT_THE_PARENT.replaceFirst(PATHS, ""));
    project.edit("pom.xml", "</dependencies>", provided(OURS) + "</dependencies>");

    Result build = project.maven("package");

    if (Maven.releaseOf(Maven.OTHER_JDK) < 23) {
      build.succeeds();
      assertThat(project.manifestOf(Project.JAR).replacements()).hasSize(2);
    } else {
      assertThat(build.fails()).contains("processor did not run", "From JDK 23 on");
      assertThat(project.path(Project.JAR)).doesNotExist();
    }
  }

  @Test
  void aPathOfLombokAloneFailsAndSaysWhatToAdd() throws Exception {
    project.write("pom.xml", WITHOUT_THE_PARENT.replaceFirst(PATHS, pathOf(LOMBOK)));

    assertThat(project.maven("package").fails())
        .contains("processor did not run", "List dev.kickturn:kickturn-processor");
    assertThat(project.path(Project.JAR)).doesNotExist();
  }

  @Test
  void underTheParentLombokJoinsOursAndItsConstructorIsCalled() throws Exception {
    project.edit(
        "pom.xml",
        "</project>",
        """
        <dependencies>%s</dependencies>
        <build><plugins><plugin>
          <artifactId>maven-compiler-plugin</artifactId><configuration>%s</configuration>
        </plugin></plugins></build></project>"""
            .formatted(provided(LOMBOK), pathOf(LOMBOK)));
    project.write(
        "src/main/java/com/example/Hello.java",
        """
        package com.example;
        @lombok.RequiredArgsConstructor
        class Hello {
          private final dev.kickturn.Hud hud;
          @dev.kickturn.OnLoad void greet() { hud.toast("made by Lombok"); }
        }""");

    assertThat(project.maven("kickturn:run").succeeds()).contains("toasts: made by Lombok");
  }

  private static String provided(String artifact) {
    return "<dependency>" + artifact + "<scope>provided</scope></dependency>";
  }

  private static String pathOf(String artifact) {
    return "<annotationProcessorPaths><path>" + artifact + "</path></annotationProcessorPaths>";
  }
}
