package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** One evening with {@code mvn kickturn:dev}, as its page hears of it. */
class DevIT {
  private static final String SOURCE =
      """
      package com.example;
      import dev.kickturn.*;
      import dev.kickturn.dsl.*;
      class Stylish {
        @OnLoad void load(Storage storage, Log log, TrickPack pack, Input input) {
          storage.set("loads", storage.getNumber("loads", 0) + 1);
          log.info("first " + storage.getNumber("loads", 0));
          pack.replace(Tricks.OLLIE).whenever(input.held(Button.LB), Clips.SPIN).inTurn(Clips.KICKFLIP, Clips.BIG_KICKFLIP);
        }
      }
      """;
  private static final String RECIPE = "src/main/clips/spin.clip.yaml";
  private static final String FINISHED = "\"build\":{\"building\":false,\"mistakes\":[]";

  private final HttpClient client =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  @TempDir Path folder;
  private Process maven;
  private URI address;
  private Iterator<String> events;

  @AfterEach
  void stop() {
    maven.descendants().forEach(ProcessHandle::destroy);
    maven.destroy();
    maven.onExit().join();
  }

  @Test
  @Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void eachSaveIsPlayedAndInstalledAndEachMistakeHasItsLine() throws Exception {
    Project project = new Project(folder);
    project.write(Project.SOURCE, SOURCE);
    project.write(RECIPE, "seconds: 1\ntakeoff: 0.1\nkeys: {Hips: [{at: 1, yaw: 90}]}");
    Path mods = Files.createDirectories(folder.resolve("game/Mods"));
    maven =
        Maven.start(
            project.path(""),
            folder.resolve("log"),
            "kickturn:dev",
            "-Dkickturn.port=0",
            "-Dkickturn.mods=" + mods);
    address = URI.create(awaitPrinted("http://127\\S+"));
    events =
        client
            .send(
                HttpRequest.newBuilder(address.resolve("events")).build(),
                HttpResponse.BodyHandlers.ofLines())
            .body()
            .iterator();
    await("logs: first 1.0");

    post("input", "{\"hold\": \"Pad.LB\"}");
    await(FINISHED);
    assertThat(get("shelf"))
        .contains(
            "on a condition from Stylish.java:8, seen with Pad.LB held", "\"order\":\"in turn\"");

    project.edit(Project.SOURCE, "\"first \"", "second");
    assertThat(await("cannot find symbol")).contains("Stylish.java\",\"line\":7");
    project.edit(Project.SOURCE, "second", "\"second \"");
    await("logs: second 2.0");
    await(FINISHED);
    assertThat(mods.resolve("Example-stylish/plugin/main.lua")).content().contains("second ");

    project.edit(RECIPE, "yaw", "yaww");
    assertThat(await("unknown key")).contains("spin.clip.yaml\",\"line\":3");
    project.edit(RECIPE, "1, yaww", "0.5, yaw");
    await("logs: second 3.0");

    project.edit(Project.SOURCE, "log.info(", "new Thread().start(); log.info(");
    assertThat(await("cannot be exported")).contains("Stylish.java\",\"line\":7");

    Files.writeString(
        Files.createDirectory(folder.resolve("game/logs")).resolve("ReSkate.log"),
        "[Example-stylish] hello\n");
    awaitPrinted("game: \\[Example-stylish] hello");
    post("scenario", "{\"name\": \"played\"}");
    assertThat(project.path("src/test/scenarios/played.yaml")).content().contains("loads: 3");
  }

  private String await(String text) {
    String message;
    do {
      message = events.next();
    } while (!message.contains(text));
    return message;
  }

  private String awaitPrinted(String pattern) throws Exception {
    Matcher printed = Pattern.compile(pattern).matcher("");
    while (!printed.reset(Files.readString(folder.resolve("log"))).find()) {
      assertThat(maven.waitFor(100, TimeUnit.MILLISECONDS))
          .as("has ended: %s", Files.readString(folder.resolve("log")))
          .isFalse();
    }
    return printed.group();
  }

  private String get(String path) throws Exception {
    return client
        .send(
            HttpRequest.newBuilder(address.resolve(path)).build(),
            HttpResponse.BodyHandlers.ofString())
        .body();
  }

  private void post(String path, String json) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(address.resolve(path))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(json))
            .build();
    assertThat(client.send(request, HttpResponse.BodyHandlers.ofString()).statusCode())
        .isEqualTo(200);
  }
}
