package dev.kickturn.dev.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuardsTest {
  @TempDir static Path folder;
  private static Served served;

  @BeforeAll
  static void start() throws IOException {
    served = new Served(folder);
    served.start(served.write("a.clip.yaml", "seconds: 1"));
  }

  @AfterAll
  static void stop() {
    served.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      GET /                  | Host: localhost:1                               | 200
      GET /                  | Host: 127.0.0.1:1;Origin: http://127.0.0.1:1    | 200
      GET /                  | Host: example.test                              | 403
      GET /                  | Host: localhost.example.test                    | 403
      GET /                  | Accept: */*                                     | 403
      GET /shelf             | Host: localhost:1;Origin: http://example.test   | 403
      GET /events            | Host: localhost:1;Origin: null                  | 403
      POST /input            | Host: localhost:1;Origin: http://localhost:2    | 403
      POST /input            | Host: localhost:1;Content-Type: text/plain      | 400
      GET /input             | Host: localhost:1                               | 404
      GET /a.clip.yaml       | Host: localhost:1                               | 404
      GET /../a.clip.yaml    | Host: localhost:1                               | 404
      GET /take?name=../a    | Host: localhost:1                               | 404
      """)
  void onlyItsOwnPageIsAnsweredAndOnlyWithItsOwnData(String request, String headers, int status)
      throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), served.address().getPort())) {
      socket
          .getOutputStream()
          .write(
              (request + " HTTP/1.1\r\n" + headers.replace(";", "\r\n") + "\r\n\r\n")
                  .getBytes(UTF_8));

      assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
          .isEqualTo("HTTP/1.1 " + status);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {'trik': 'ollie'}        | Did you mean "trick"?
      {'speed': 500}           | from 0 to 100
      {'at': 1, 'bail': true}  | has no "at"
      {'hold': 'Nope'}         | no key "Nope"
      {'reload': 'nobody'}     | must name one of the plugins
      [1]                      | a JSON object
      {'speed': null}          | without nulls
      {                        | JSON
      """)
  void anInputThatNoScenarioCouldHaveIsRefusedWithItsCause(String body, String cause)
      throws Exception {
    HttpResponse<String> answer = served.post("input", body);

    assertThat(answer.statusCode()).isEqualTo(400);
    assertThat(answer.body()).contains(cause);
  }

  @Test
  void aPortInUseSaysSoAndIsFreeAgainAfterAStop() throws IOException {
    LooseFiles files = new LooseFiles(List.of(folder), folder);
    int port;
    try (DevServer first = new DevServer(files, 0, line -> {})) {
      port = first.address().getPort();
      assertThatThrownBy(() -> new DevServer(files, port, line -> {}))
          .hasMessageContainingAll("port " + port, "in use", "--port");
    }
    new DevServer(new LooseFiles(List.of(folder), folder), port, line -> {}).close();
  }

  @Test
  void aPathThatIsNotThereOrIsAMavenProjectIsRefusedAtOnce() {
    served.write("project/pom.xml", "");

    assertThatThrownBy(() -> new LooseFiles(List.of(folder.resolve("nope")), folder))
        .hasMessageContaining("no such file");
    assertThatThrownBy(() -> new LooseFiles(List.of(folder.resolve("project")), folder))
        .hasMessageContaining("mvn kickturn:dev");
  }
}
