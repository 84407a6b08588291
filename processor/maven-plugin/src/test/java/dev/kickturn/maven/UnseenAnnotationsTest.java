package dev.kickturn.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.V17;

import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;

class UnseenAnnotationsTest {
  private static final Manifest MANIFEST =
      new Manifest(
          new Identity("A", "b", "1.0.0", "", ""),
          "a.KickturnEntry",
          List.of(),
          List.of(),
          List.of(),
          List.of(new Manifest.Handler("load", "a.Moves.Inner", "seen", Map.of())));

  @TempDir Path folder;
  private final ClassWriter type = new ClassWriter(0);

  @Test
  void whatTheManifestListsIsNoFaultUnderAnyOfItsNames() {
    begin("a/Moves$Inner");
    handler("seen", 0);
    handler("seen$my_plugin", 0);
    handler("bridged", ACC_BRIDGE | ACC_SYNTHETIC);

    assertThat(faults()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a/Moves       | big air         | Moves.`big air`  | name Java does not allow. Rename it
          a/Moves       | switch$a_module | Moves.switch     | name Java does not allow. Rename it
          a/Moves       | air-UwyO8pc     | Moves.air        | returns a value class
          a/switch/Tool | wave            | Tool.wave        | all that is in `switch`
          a/Moves       | seen            | Moves.seen       | was not shown it
          """)
  void aHiddenHandlerIsNamedWithTheCause(String owner, String method, String shown, String why) {
    begin(owner);
    handler(method, 0);

    assertThat(faults())
        .singleElement()
        .asString()
        .startsWith("Moves.kt: [UnseenAnnotation] @OnLoad on " + shown + " would have no effect")
        .contains(why);
  }

  @Test
  void aSyntheticOverloadIsNotTakenForTheOneThatWasSeen() {
    begin("a/Moves$Inner");
    handler("seen", ACC_SYNTHETIC);

    assertThat(faults()).singleElement().asString().contains("@JvmSynthetic");
  }

  @Test
  void replacementsOnALocalClassAreReported() {
    begin("a/Moves$load$Local");
    type.visitOuterClass("a/Moves", "load", "()V");
    type.visitAnnotation("Ldev/kickturn/ReplacesTrick$List;", false).visitEnd();

    assertThat(faults()).singleElement().asString().contains("@ReplacesTrick on", "a local class");
  }

  private void begin(String name) {
    type.visit(V17, ACC_ABSTRACT, name, null, "java/lang/Object", null);
    type.visitSource("Moves.kt", null);
    type.visitAnnotation("Lkotlin/Metadata;", true).visitEnd();
  }

  private void handler(String name, int access) {
    type.visitMethod(ACC_ABSTRACT | access, name, "()V", null, null)
        .visitAnnotation("Ldev/kickturn/OnLoad;", false)
        .visitEnd();
  }

  private List<String> faults() {
    OutputFiles.writeIfChanged(folder.resolve("Any.class"), type.toByteArray());
    try (PluginFiles classes = PluginFiles.open(folder)) {
      return UnseenAnnotations.in(classes, MANIFEST);
    }
  }
}
