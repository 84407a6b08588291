package dev.kickturn.benchmarks;

import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.processor.internal.clips.ClipFile;
import dev.kickturn.processor.internal.clips.ClipFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The build's check of a folder of clips, beside only reading and hashing its files. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class ClipCheckBenchmark {
  /** The first is 4.8 MiB. Ten times its clips, or ten times its frames, is 48 MiB. */
  @Param({"10x32", "100x32", "10x320"})
  public String clipsByFrames;

  private Path folder;
  private List<Path> files;

  @Setup
  public void writeClips() throws IOException {
    String[] counts = clipsByFrames.split("x", 2);
    folder = Scratch.create();
    files = ClipFiles.write(folder, Integer.parseInt(counts[0]), Integer.parseInt(counts[1]));
  }

  /** Not in the setup, which would warm the code for a run that measures the first call. */
  @TearDown
  public void verifyAndDelete() throws IOException {
    List<String> accepted =
        check().clips().stream()
            .filter(clip -> clip.facts().isPresent())
            .map(ClipFile::sha256)
            .sorted()
            .toList();
    List<String> all = readAndHash().stream().sorted().toList();
    Scratch.delete(folder);
    if (!accepted.equals(all)) {
      throw new IllegalStateException("The check did not accept and hash every clip");
    }
  }

  @Benchmark
  public ClipFolder check() {
    return ClipFolder.scan(folder);
  }

  @Benchmark
  public List<String> readAndHash() throws IOException {
    List<String> hashes = new ArrayList<>();
    for (Path file : files) {
      hashes.add(Hashes.sha256(Files.readAllBytes(file)));
    }
    return hashes;
  }
}
