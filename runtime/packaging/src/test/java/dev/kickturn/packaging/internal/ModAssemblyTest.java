package dev.kickturn.packaging.internal;

import static dev.kickturn.packaging.internal.Fixtures.image;
import static dev.kickturn.packaging.internal.Fixtures.utf8;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickturn.Pop;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.ManifestWriter;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ModAssemblyTest {
  private static final String CLIP = "clips/big_flip.fas";
  private static final String NOTICES = "THIRD-PARTY-NOTICES.txt";

  @TempDir Path project;
  private Identity identity = new Identity("Me", "flip_pack", "1.2.3", "Flips.", "");
  private List<String> dependencies = List.of();
  private Notices notices = new Notices(false, List.of());

  @Test
  void aBareProjectGivesAWholePackageWithNoClasses() throws IOException {
    Mod mod = assemble();

    assertThat(mod.files())
        .containsOnlyKeys(
            "README.md",
            NOTICES,
            CLIP,
            "icon.png",
            "manifest.json",
            "plugin.yaml",
            "plugin/main.lua",
            "reskate-plugin.json");
    assertThat(text(mod, "plugin/main.lua")).isEqualTo("-- code");
    assertThat(json(mod, "reskate-plugin.json").get("permissions").toString())
        .isEqualTo("[\"input\",\"skater.animation\"]");
    assertThat(text(mod, "README.md"))
        .isEqualTo(
            """
            # flip pack

            Flips.

            A ReSkate plugin by Me.

            ## Tricks

            | Trick | Pop | Animation |
            |---|---|---|
            | kickflip | any other | big flip |
            | kickflip | high | big flip |

            ## Keys

            | Key | Action |
            |---|---|
            | Ctrl+F5 | wave \\| bow |

            ## Console commands

            | Command |
            |---|
            | flip all |

            ## Permissions

            | Permission | Lets a plugin |
            |---|---|
            | input | bind keys, and read the keyboard and pad |
            | skater.animation | play, record and replace your skater's animations |

            ## Installing

            Use the ReSkate launcher, or unpack the zip into `Mods/Me-flip_pack` in the game's folder.
            """);
  }

  @Test
  void anAuthorsTextStaysText() throws IOException {
    String description = "1. \"Big\" <b>air</b> \\ [x](y) &amp; *ü* 🛹\n# `two`";
    identity = new Identity("Me", "pack", "1.0.0", description, "https://example.com/?a=\"b\"");
    dependencies = List.of("You-base-2.0.1");

    Mod mod = assemble();

    JsonNode store = json(mod, "manifest.json");
    assertThat(store.get("name").textValue()).isEqualTo("pack");
    assertThat(store.get("version_number").textValue()).isEqualTo("1.0.0");
    assertThat(store.get("description").textValue()).isEqualTo(description);
    assertThat(store.get("website_url").textValue()).isEqualTo(identity.url());
    assertThat(store.get("dependencies").toString()).isEqualTo("[\"You-base-2.0.1\"]");
    assertThat(text(mod, "README.md").lines())
        .contains(
            "1\\. \"Big\" \\<b\\>air\\</b\\> \\\\ \\[x\\](y) \\&amp; \\*ü\\* 🛹 \\# \\`two\\`");
  }

  @Test
  void theDefaultIconIsAPictureThatOthersCanRead() throws IOException {
    BufferedImage icon = ImageIO.read(new ByteArrayInputStream(assemble().files().get("icon.png")));

    assertThat(icon.getWidth()).isEqualTo(256);
    assertThat(icon.getHeight()).isEqualTo(256);
    assertThat(icon.getRGB(128, 50)).as("the sun").isNotEqualTo(icon.getRGB(2, 50));
  }

  @Test
  void theAuthorsFilesAreTakenUnderThunderstoresSpellingAndWithoutLitter() throws IOException {
    byte[] icon = image("png", 256, 256);
    write(Map.of("Readme.md", utf8("mine"), "ICON.png", icon, "CHANGELOG.md", utf8("new")));
    for (String name : List.of("a/b.txt", "a/Thumbs.db", ".DS_Store", ".git/config", "b.txt~")) {
      write(Map.of("data/" + name, utf8("data")));
    }

    Mod mod = assemble();

    assertThat(text(mod, "README.md")).isEqualTo("mine");
    assertThat(text(mod, "CHANGELOG.md")).isEqualTo("new");
    assertThat(mod.files().get("icon.png")).isEqualTo(icon);
    assertThat(mod.files()).containsKey("a/b.txt").hasSize(10);
  }

  @Test
  void anAddressGetsItsSchemeAndAPageLosesItsByteOrderMark() throws IOException {
    identity = new Identity("Me", "pack", "1.0.0", "", "example.com/pack");
    write(Map.of("README.md", "Grüße".getBytes(UTF_16), "CHANGELOG.md", utf8("\uFEFFnew")));

    Mod mod = assemble();

    assertThat(json(mod, "manifest.json").get("website_url").textValue())
        .isEqualTo("https://example.com/pack");
    assertThat(text(mod, "README.md")).isEqualTo("Grüße");
    assertThat(text(mod, "CHANGELOG.md")).isEqualTo("new");
  }

  @Test
  void aReadmeThatIsNotForPlayersStaysOutOfThePackage() throws IOException {
    write(Map.of("README.md", utf8("# Mine\r\n<!-- Not for players. -->\r\nmvn verify")));
    assertThat(text(assemble(), "README.md")).startsWith("# flip pack");

    write(Map.of("data/readme.md", utf8("For players")));
    assertThat(text(assemble(), "README.md")).isEqualTo("For players");
  }

  @Test
  void theFirstArchetypesReadmeStaysOutUntilItIsEdited() throws IOException {
    String template = Files.readString(Path.of("src/test/resources/first-archetype-readme.md"));
    write(Map.of("README.md", utf8(template.replace("\n", "\r\n"))));
    assertThat(text(assemble(), "README.md")).startsWith("# flip pack");

    write(Map.of("README.md", utf8(template + "Have fun.")));
    assertThat(text(assemble(), "README.md")).endsWith("Have fun.");
  }

  @Test
  void everyPackageHasKickturnsLicenceOnce() throws IOException {
    notices = new Notices(false, List.of(library("dev.kickturn:kickturn-kotlin:1", "a.class")));

    assertThat(text(assemble(), NOTICES))
        .containsSubsequence("Copyright The Kickturn authors", "END OF TERMS AND CONDITIONS")
        .doesNotContain("kickturn-kotlin");
    assertThat(notices.withoutTerms()).isEmpty();
  }

  @Test
  void everyFaultIsNamedWhereTheAuthorCanMendIt() {
    write(Map.of("icon.png", image("jpeg", 256, 256)));
    for (String name : List.of("run.cmd", "manifest.json", "CHANGELOG.md", "clips/a.fas")) {
      write(Map.of("data/" + name, utf8("data")));
    }
    dependencies = List.of("base");

    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(this::assemble)
        .withMessageContainingAll(
            project.resolve("icon.png") + ": this is a JPEG",
            project.resolve("data/run.cmd") + ": the game refuses",
            project.resolve("data/manifest.json") + ": Kickturn writes",
            project.resolve("data/CHANGELOG.md") + ": this file belongs beside the POM",
            project.resolve("data/clips/a.fas") + ": the package's clips/",
            "kickturn.dependencies: The dependency \"base\"");
  }

  @Test
  void theClassLibraryComesWithItsAttributionsAndTheWholeApacheLicence() throws IOException {
    notices = new Notices(true, List.of());

    assertThat(text(assemble(), NOTICES))
        .containsSubsequence(
            "were changed",
            "TeaVM",
            "The Apache Software Foundation",
            "Version 2.0, January 2004",
            "4. Redistribution.",
            "END OF TERMS AND CONDITIONS");
  }

  @Test
  void eachLibraryIsNamedWithItsOwnTerms() throws IOException {
    Notices.Library bare = library("a:bare:1", "LicenseKey.class");
    notices =
        new Notices(
            false,
            List.of(
                bare,
                library("a:free:2", "META-INF/LICENSE.txt"),
                library("org.jetbrains.kotlin:kotlin-stdlib:2.1.0", "kotlin/Unit.class")));

    assertThat(text(assemble(), NOTICES))
        .containsSubsequence(
            "a:bare:1",
            "no licence file",
            "a:free:2",
            "content of META-INF/LICENSE.txt",
            "JetBrains",
            "END OF TERMS AND CONDITIONS")
        .doesNotContain("TeaVM", "LicenseKey");
    assertThat(notices.withoutTerms()).containsExactly(bare);
  }

  @Test
  void aZipOfAnEarlierNameOrVersionGoesAndOtherZipsStay() throws IOException {
    Path target = project.resolve("target");
    assemble().writeZip(target);
    ReproducibleZip.write(target.resolve("flip-sources-1.2.3.zip"), Map.of("a", utf8("a")));
    identity = new Identity("Us", "pack", "2.0.0", "", "");

    Path zip = assemble().writeZip(target);

    assertThat(zip).hasFileName("Us-pack-2.0.0.zip");
    assertThat(target.toFile().list())
        .containsExactlyInAnyOrder("Us-pack-2.0.0.zip", "flip-sources-1.2.3.zip");
    byte[] first = Files.readAllBytes(zip);
    assertThat(assemble().writeZip(target)).hasBinaryContent(first);
  }

  @Test
  void aZipThatIsNotFinishedLeavesTheEarlierOneAndTheNextClearsUp() throws IOException {
    Path target = project.resolve("target");
    Mod mod = assemble();
    Path zip = mod.writeZip(target);
    byte[] earlier = Files.readAllBytes(zip);
    SortedMap<String, byte[]> files = new TreeMap<>(mod.files());
    files.put("z".repeat(70_000), new byte[0]); // The last entry, and too long a name for a zip.

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Mod(identity, files).writeZip(target));

    assertThat(zip).hasBinaryContent(earlier);
    Files.createFile(target.resolve("." + new UUID(1, 2) + ".partial"));
    mod.writeZip(target);
    assertThat(target.toFile().list()).containsExactly("Me-flip_pack-1.2.3.zip");
  }

  @Test
  void theBuildsFolderIsReplacedWholeOrNotAtAll() throws IOException {
    Path parent = project.resolve("target/mod");
    write(Map.of("target/mod/Me-former/a", utf8("stale"), "target/mod/Me-flip_pack/b", utf8("")));
    Mod mod = assemble();
    mod.writeFolder(parent);
    Map<String, String> earlier = Fixtures.textsIn(parent);
    SortedMap<String, byte[]> files = new TreeMap<>(mod.files());
    files.put("README.md", utf8("changed"));
    files.put("reskate-plugin.json/a", new byte[0]);

    assertThatIOException().isThrownBy(() -> new Mod(identity, files).writeFolder(parent));

    assertThat(earlier).hasSameSizeAs(mod.files()).containsKey("Me-flip_pack/plugin/main.lua");
    assertThat(Fixtures.textsIn(parent)).isEqualTo(earlier);
  }

  @Test
  void aFileThatTheZipCouldNotBeOpenedWithIsRefusedUnread() throws IOException {
    write(Map.of("data/film.bin", new byte[0]));
    try (RandomAccessFile file = new RandomAccessFile(project + "/data/film.bin", "rw")) {
      file.setLength(64 * 1024 * 1024 + 1);
    }

    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(this::assemble)
        .withMessageContaining("film.bin: the file is over 64 MiB");
  }

  private Mod assemble() throws IOException {
    Manifest manifest =
        new Manifest(
            identity,
            "a.Entry",
            List.of(
                new Manifest.PermissionUse("input", List.of()),
                new Manifest.PermissionUse("skater.animation", List.of())),
            List.of(new Manifest.ClipEntry(CLIP, Hashes.sha256(Fixtures.CLIP), 640)),
            List.of(
                new Manifest.Replacement("kickflip", Pop.ANY, CLIP, 1, "a.A"),
                new Manifest.Replacement("kickflip", Pop.HIGH, CLIP, 1, "a.A")),
            List.of(
                new Manifest.Handler("tick", "a.A", "watch", Map.of()),
                new Manifest.Handler("command", "a.A", "flip", Map.of("command", "flip all")),
                new Manifest.Handler(
                    "key", "a.A", "wave", Map.of("combo", "Ctrl+F5", "action", "wave | bow"))));
    Path classes =
        Fixtures.writeFolder(
            project.resolve("classes"),
            Map.of(
                "plugin.yaml",
                utf8(ManifestWriter.write(manifest)),
                "a/Entry.class",
                new byte[0],
                "clips/big_flip.fas",
                Fixtures.CLIP));
    return ModAssembly.assemble(
        new ModSources(classes, project, project.resolve("data"), Map.of(), dependencies),
        "-- code",
        List.of(),
        notices);
  }

  private Notices.Library library(String coordinates, String file) {
    Path jar = project.resolve(coordinates.replace(':', '-') + ".jar");
    ReproducibleZip.write(jar, Map.of(file, utf8("content of " + file)));
    return new Notices.Library(coordinates, jar);
  }

  private void write(Map<String, byte[]> files) {
    Fixtures.writeFolder(project, files);
  }

  private static String text(Mod mod, String path) {
    return new String(mod.files().get(path), UTF_8);
  }

  private static JsonNode json(Mod mod, String path) throws IOException {
    return new ObjectMapper().readTree(mod.files().get(path));
  }
}
