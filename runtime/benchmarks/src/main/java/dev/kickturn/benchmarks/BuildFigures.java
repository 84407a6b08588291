package dev.kickturn.benchmarks;

import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.Text;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints how long {@code mvn package} takes for a plugin, and for one ten times its size. */
public final class BuildFigures {
  private static final int ROUNDS = 2;
  private static final String POM =
      """
      <project xmlns="http://maven.apache.org/POM/4.0.0">
        <modelVersion>4.0.0</modelVersion>
        <parent>
          <groupId>dev.kickturn</groupId><artifactId>kickturn-parent</artifactId>
          <version>0.2.0</version><relativePath/>
        </parent>
        <groupId>com.example</groupId><artifactId>large</artifactId><version>1.0.0</version>
      </project>
      """;
  private static final String FEATURE =
      """
      package com.example;
      import dev.kickturn.*;
      class Feature# {
        private double idle;
        @OnTick void watch(Tick tick, Animation animation) {
          idle = animation.playing() ? 0 : idle + tick.seconds();
        }
        @Every(seconds = 5) void fidget(Animation animation) {
          if (idle > #) animation.play(Clips.all().get((int) idle % Clips.all().size()));
        }
      }
      """;

  private BuildFigures() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    double small = 0;
    double large = 0;
    for (int round = 0; round < ROUNDS; round++) {
      small += secondsToBuild(50, 20) / ROUNDS;
      large += secondsToBuild(500, 200) / ROUNDS;
    }
    System.out.printf(
        "50 clips and 20 handlers: %s s; 500 and 200: %s s; ratio %s%n",
        Text.number(small, 1), Text.number(large, 1), Text.number(large / small, 1));
  }

  private static double secondsToBuild(int clips, int handlers)
      throws IOException, InterruptedException {
    Path root = Scratch.create();
    try {
      write(root.resolve("pom.xml"), POM);
      ClipFiles.write(root.resolve("src/main/clips"), clips, 4);
      for (int number = 0; number < handlers / 2; number++) {
        write(
            root.resolve("src/main/java/com/example/Feature" + number + ".java"),
            FEATURE.replace("#", Integer.toString(number)));
      }
      Path log = root.resolve("build.log");
      ProcessBuilder maven =
          new ProcessBuilder(File.separatorChar == '\\' ? "mvn.cmd" : "mvn", "-B", "-o", "package")
              .directory(root.toFile())
              .redirectErrorStream(true)
              .redirectOutput(log.toFile());
      long start = System.nanoTime();
      if (maven.start().waitFor() != 0) {
        throw new IllegalStateException("The build failed:\n" + Files.readString(log));
      }
      return (System.nanoTime() - start) / 1e9;
    } finally {
      Scratch.delete(root);
    }
  }

  private static void write(Path file, String text) {
    OutputFiles.writeIfChanged(file, text.getBytes(StandardCharsets.UTF_8));
  }
}
