package dev.kickturn.builds;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.kickturn.CheckReturnValue;
import dev.kickturn.Outcome;
import dev.kickturn.formats.internal.pack.PluginFiles;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an author's tools find in Kickturn's jars. */
class ArtifactsIT {
  @ParameterizedTest
  @CsvSource({
    "sdk/api, dev.kickturn, Animation",
    "sdk/testing, dev.kickturn.testing, Playtest",
    "runtime/engine, dev.kickturn.engine, Mixer",
    "runtime/characters, dev.kickturn.characters, MixerStage",
    "runtime/formats, dev.kickturn.formats, InvalidInputException",
    "runtime/host, dev.kickturn.host, Host"
  })
  void aPublicJarHasItsModuleNameSourcesAndJavadoc(String module, String name, String type) {
    String stem =
        module + "/target/kickturn-" + Path.of(module).getFileName() + "-" + Checkout.VERSION;
    String path = name.replace('.', '/') + "/" + type;

    assertThat(ModuleFinder.of(Checkout.ROOT.resolve(stem + ".jar")).find(name)).isPresent();
    assertThat(filesIn(stem + "-sources.jar")).contains(path + ".java");
    assertThat(filesIn(stem + "-javadoc.jar"))
        .contains(path + ".html")
        .noneMatch(it -> it.contains("/internal/") || it.contains("_Binding"));
  }

  @Test
  void everyCallThatMayBeRefusedIsMarkedAsOneToCheck() {
    methods()
        .that()
        .haveRawReturnType(belongToAnyOf(Outcome.class, dev.kickturn.Result.class))
        .and()
        .arePublic()
        .and()
        .areDeclaredInClassesThat()
        .resideOutsideOfPackage("..internal..")
        .and()
        .areDeclaredInClassesThat()
        .haveNameNotMatching(".*(_Binding.*|\\.Outcome|\\.Result)")
        .should()
        .beAnnotatedWith(CheckReturnValue.class)
        .check(new ClassFileImporter().importPath(Checkout.ROOT.resolve("sdk/api/target/classes")));
  }

  private static Set<String> filesIn(String jar) {
    try (PluginFiles files = PluginFiles.open(Checkout.ROOT.resolve(jar))) {
      return files.paths();
    }
  }
}
