package dev.kickturn.packaging.internal;

import static dev.kickturn.packaging.internal.Fixtures.image;
import static dev.kickturn.packaging.internal.Fixtures.utf8;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.kickturn.formats.internal.pack.PluginFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts from a package that was written by hand, and so has no plugin.yaml. */
final class PackageCheckTest {
  private static final String ZIP = "Me-pack-1.0.0.zip";
  private static final String STORE =
      """
      {"name": "pack", "version_number": "1.0.0", "description": "", "website_url": "",
       "dependencies": ["You-base-2.0.1"]}""";

  @TempDir Path temp;
  private final Map<String, byte[]> files = new HashMap<>();

  @BeforeEach
  void writeAValidPackage() {
    files.put("reskate-plugin.json", utf8("{\"api\": 1, \"entry\": \"plugin/main.lua\"}"));
    files.put("plugin/main.lua", utf8("reskate.log('hi')"));
    files.put("manifest.json", utf8(STORE));
    files.put("icon.png", image("png", 256, 256));
    files.put("README.md", utf8("# Pack"));
    files.put("clips/wave.fas", Fixtures.CLIP);
  }

  @Test
  void aPackageAtEveryLimitPasses() {
    files.put("README.md", utf8("🛹".repeat(100_000)));
    files.put("plugin/main.lua", new byte[1024 * 1024]);
    files.put(
        "manifest.json", store("\"description\": \"", "\"description\": \"" + "ü".repeat(250)));
    files.put("CHANGELOG.md", utf8("a".repeat(100_000)));
    files.put("data/command.json", utf8("M"));

    assertThat(faultsOfZip(ZIP)).isEmpty();
  }

  static Stream<Arguments> faultyFiles() {
    byte[] png = image("png", 256, 256);
    byte[] flipped = png.clone();
    flipped[60] ^= 1;
    return Stream.of(
        arguments("icon.png", image("jpeg", 256, 256), "this is a JPEG"),
        arguments("icon.png", new byte[0], "this is not a PNG"),
        arguments("icon.png", image("png", 512, 512), "512 x 512 pixels"),
        arguments("icon.png", image("png", 256, 255), "exactly 256 x 256"),
        arguments("icon.png", Arrays.copyOf(png, png.length - 1), "cut short"),
        arguments("icon.png", flipped, "damaged"),
        arguments("icon.png", Arrays.copyOf(png, 6 * 1024 * 1024 + 1), "at most 6 MiB"),
        arguments("README.md", utf8("\uFEFF# Pack"), "byte-order mark"),
        arguments("README.md", "# Pack\nGrüße".getBytes(ISO_8859_1), ":2: this line is not UTF-8"),
        arguments("README.md", "# Pack".getBytes(UTF_16), "not UTF-8"),
        arguments("README.md", utf8("a".repeat(100_001)), "100001 characters"),
        arguments("CHANGELOG.md", utf8("\uFEFF# 1.0"), "byte-order mark"),
        arguments("CHANGELOG.md", utf8("a".repeat(100_001)), "100001 characters"),
        arguments("manifest.json", store("1.0.0", "1.02.03"), "leading zero"),
        arguments("manifest.json", store("1.0.0", "12345.12345.12345"), "over 16 characters"),
        arguments("manifest.json", store("url\": \"", "url\": \"example.com"), "like https://"),
        arguments("manifest.json", store("2.0.1", "2.0.01"), "the form Owner-Name-1.2.3"),
        arguments("manifest.json", store("You-base", "Me-pack"), "this package itself"),
        arguments("manifest.json", store("[", "[\"You-base-1.0.0\", "), "keep one"),
        arguments("tools/Build.CMD", utf8("echo"), "has a .cmd file"),
        arguments("data.bin", utf8("MZ.."), "starts with \"MZ\""),
        arguments("plugin/Main.lua ", utf8(""), "ends in a dot or a space"),
        arguments("data/aux.txt", utf8(""), "device's name"),
        arguments("data\\a.txt", utf8(""), "backslash"),
        arguments("readme.md", utf8(""), "\"readme.md\" and \"README.md\" are one name"),
        arguments("icon.png/a", utf8(""), "\"icon.png/\" and \"icon.png\" are one name"),
        arguments("plugin/big.lua", new byte[1024 * 1024 + 1], "over 1 MiB"),
        arguments("plugin/main.lua", new byte[1024 * 1024 + 1], "over 1 MiB"),
        arguments("clips/wave.fas", utf8("FAS3"), "cut short"),
        arguments("manifest.json", store("\"pack\"", "\"my-pack\""), "letters, digits and _"),
        arguments("manifest.json", store("pack", "p".repeat(63)), "the most is 64"),
        arguments("manifest.json", store("1.0.0", "1.0.0-SNAPSHOT"), "three numbers"),
        arguments("manifest.json", store("website_url", "url"), "\"website_url\" must be text"),
        arguments("manifest.json", store("dependencies", "needs"), "must be a list"),
        arguments("manifest.json", store("-2.0.1", ""), "the form Owner-Name-1.2.3"),
        arguments("manifest.json", store("n\": \"", "n\": \"" + "a".repeat(251)), "at most 250"));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @MethodSource("faultyFiles")
  void aFaultNamesItsFileAndItsRule(String path, byte[] content, String rule) {
    files.put(path, content);

    assertThat(faultsOfZip(ZIP))
        .singleElement()
        .asString()
        .startsWith(temp.resolve(ZIP) + "/" + path + ":")
        .contains(rule);
  }

  @Test
  void oneFaultDoesNotHideAnother() {
    files.put("reskate-plugin.json", utf8("{"));
    files.put("readme.md", files.remove("README.md"));
    files.remove("icon.png");
    files.put("run.bat", utf8("MZ"));

    assertThat(faultsOfZip(ZIP))
        .satisfiesExactlyInAnyOrder(
            fault -> assertThat(fault).contains("reskate-plugin.json:1: not valid JSON"),
            fault -> assertThat(fault).contains("readme.md: ", "spelled README.md"),
            fault -> assertThat(fault).contains("icon.png: Thunderstore needs this file"),
            fault -> assertThat(fault).contains("run.bat: ", ".bat"),
            fault -> assertThat(fault).contains("run.bat: ", "MZ"));
  }

  @Test
  void aFolderForTheGameAloneNeedsNoneOfThunderstoresFiles() {
    files.keySet().removeAll(List.of("manifest.json", "icon.png", "README.md"));

    assertThat(faults(Fixtures.writeFolder(temp.resolve("my mod"), files))).isEmpty();
    assertThat(faultsOfZip(ZIP)).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Me-pack-1.0.0 (1).zip", "a+b.zip", "-1.0.0.zip"})
  void aZipsNameMustGiveAValidId(String name) {
    assertThat(faultsOfZip(name)).singleElement().asString().contains("the plugin's id");
  }

  @Test
  void aZipOfTheFolderItselfIsExplained() {
    Map<String, byte[]> inner = Map.copyOf(files);
    files.clear();
    inner.forEach((path, bytes) -> files.put("pack/" + path, bytes));

    assertThat(faultsOfZip(ZIP).get(0)).contains("but has \"pack/reskate-plugin.json\"");
  }

  @Test
  void theGameTakes20000FilesButNoMore() {
    Map<String, byte[]> many = new TreeMap<>(files);
    many.remove("manifest.json");
    while (many.size() < 20_000) {
      many.put("data/" + many.size(), new byte[0]);
    }
    assertThat(PackageCheck.faults(PluginFiles.of("mod", many, path -> path))).isEmpty();

    many.put("one more", new byte[0]);
    assertThat(PackageCheck.faults(PluginFiles.of("mod", many, path -> path)))
        .containsExactly("mod: it has 20001 files, and the game refuses a plugin with over 20000");
  }

  @Test
  void thunderstoreTakes10000FilesButNoMore() {
    while (files.size() < 10_000) {
      files.put("data/" + files.size(), new byte[0]);
    }
    assertThat(faultsOfZip(ZIP)).isEmpty();

    files.put("one more", new byte[0]);
    assertThat(faultsOfZip(ZIP))
        .singleElement()
        .asString()
        .contains("10001 files", "at most 10000");
  }

  @Test
  void theOwnerOfADependencyMayHoldADash() {
    files.put("manifest.json", store("You-base", "You-and-me-base"));

    assertThat(faultsOfZip(ZIP)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"_Me-pack-1.0.0.zip", "Me_-pack-1.0.0.zip"})
  void noTeamsNameHasAnUnderscoreAtAnEnd(String name) {
    assertThat(faultsOfZip(name)).singleElement().asString().contains("starts or ends with _");
  }

  @Test
  void anExportedPackageMustAgreeWithItsPluginYaml() {
    files.put(
        "plugin.yaml",
        utf8(
            """
            {format: 1, owner: Me, name: pack, version: 1.0.0, entry: a.Entry,
             permissions: [{name: input}],
             clips: [{path: clips/wave.fas, sha256: other, poseBytes: 640}]}"""));

    assertThat(faultsOfZip(ZIP))
        .satisfiesExactly(
            fault -> assertThat(fault).contains("clips/wave.fas: it has changed"),
            fault -> assertThat(fault).contains("lacks the permission \"input\""));
  }

  private static byte[] store(String from, String to) {
    return utf8(STORE.replace(from, to));
  }

  private List<String> faultsOfZip(String name) {
    ReproducibleZip.write(temp.resolve(name), files);
    return faults(temp.resolve(name));
  }

  private static List<String> faults(Path location) {
    try (PluginFiles plugin = PluginFiles.open(location)) {
      return PackageCheck.faults(plugin);
    }
  }
}
