package dev.kickturn.builds;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.maven.shared.invoker.DefaultInvocationRequest;
import org.apache.maven.shared.invoker.DefaultInvoker;
import org.apache.maven.shared.invoker.InvocationRequest;
import org.apache.maven.shared.invoker.MavenInvocationException;

/** Runs Maven against this build's SDK, apart from the user's own local repository. */
final class Maven {
  /** These programs end before the optimising compiler would pay off. */
  static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  /** What {@code -Dkickturn.otherJdk} names, or else this one. */
  static final Path OTHER_JDK =
      Path.of(System.getProperty("kickturn.otherJdk", THIS_JDK.toString()));

  private static final Path STAGED = Path.of(System.getProperty("staged.repository"));

  /** Third-party artifacts come from the user's repository if it has them, to save downloads. */
  private static final String SETTINGS =
      """
      <settings><profiles><profile>
        <activation><activeByDefault>true</activeByDefault></activation>
        <repositories><repository>%1$s</repository></repositories>
        <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
      </profile></profiles></settings>
      """
          .formatted(
              "<id>user</id><url>%s</url><releases><checksumPolicy>ignore</checksumPolicy></releases>"
                  .formatted(Path.of(System.getProperty("user.repository")).toUri()));

  private static final AtomicInteger THREADS = new AtomicInteger();

  /** A local repository for each thread, since two runs of Maven 3.8 cannot safely fill one. */
  private static final ThreadLocal<Path> HOME = ThreadLocal.withInitial(Maven::createHome);

  private Maven() {}

  static Result run(Path folder, Path jdk, String javaOptions, List<String> arguments)
      throws MavenInvocationException {
    StringWriter output = new StringWriter();
    InvocationRequest request =
        new DefaultInvocationRequest()
            .setBaseDirectory(folder.toFile())
            .setJavaHome(jdk.toFile())
            .setMavenHome(new File(System.getProperty("maven.home")))
            .setLocalRepositoryDirectory(HOME.get().resolve("repository").toFile())
            .setGlobalSettingsFile(HOME.get().resolve("settings.xml").toFile())
            .setMavenOpts(QUICK_START + " -XX:+UseSerialGC -Xmn128m " + javaOptions)
            .setBatchMode(true)
            .setNoTransferProgress(true)
            .addArgs(arguments)
            .setOutputHandler(line -> output.write(line + "\n"))
            .setErrorHandler(line -> output.write(line + "\n"));
    return new Result(new DefaultInvoker().execute(request).getExitCode(), output.toString());
  }

  /** For a goal that runs until it is stopped. Its output goes to a file. */
  static Process start(Path folder, Path log, String... arguments) throws IOException {
    String program =
        Path.of(
                System.getProperty("maven.home"),
                "bin",
                File.separatorChar == '\\' ? "mvn.cmd" : "mvn")
            .toString();
    List<String> command =
        new ArrayList<>(
            List.of(
                program,
                "-B",
                "-ntp",
                "-gs",
                HOME.get().resolve("settings.xml").toString(),
                "-Dmaven.repo.local=" + HOME.get().resolve("repository")));
    command.addAll(List.of(arguments));
    ProcessBuilder maven =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    maven.environment().put("MAVEN_OPTS", QUICK_START);
    return maven.start();
  }

  /** Such as 17. */
  static int releaseOf(Path jdk) throws IOException {
    Properties release = new Properties();
    release.load(new StringReader(Files.readString(jdk.resolve("release"))));
    return Integer.parseInt(release.getProperty("JAVA_VERSION").replaceAll("\"(\\d+).*", "$1"));
  }

  private static Path createHome() {
    Path home = STAGED.resolveSibling("maven-" + THREADS.incrementAndGet());
    try (Stream<Path> staged = Files.walk(STAGED)) {
      for (Path file : staged.filter(Files::isRegularFile).toList()) {
        Path copy = home.resolve("repository").resolve(STAGED.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy, REPLACE_EXISTING);
      }
      Files.writeString(home.resolve("settings.xml"), SETTINGS);
      return home;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
