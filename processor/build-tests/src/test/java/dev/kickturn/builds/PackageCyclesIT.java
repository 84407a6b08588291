package dev.kickturn.builds;

import static com.tngtech.archunit.library.modules.syntax.ModuleRuleDefinition.modules;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the packages of each module in layers. */
class PackageCyclesIT {

  /**
   * Its released packages name each other: {@code Hud} has a {@code Draw}, which has a {@code
   * TextStyle}.
   */
  private static final String API = "sdk/api";

  /** It is built after this module, and has one package. */
  private static final String BENCHMARKS = "runtime/benchmarks";

  /** It stands in for the JDK's packages, whose cycles it must copy. */
  private static final String CLASS_LIBRARY = "processor/classlib";

  static Stream<String> modulesWithCode() throws Exception {
    return Checkout.sdkModules().stream()
        .filter(module -> has(module, "src/main/java") || has(module, "src/main/kotlin"))
        .filter(module -> !Set.of(API, BENCHMARKS, CLASS_LIBRARY).contains(module));
  }

  @ParameterizedTest
  @MethodSource("modulesWithCode")
  void noTwoPackagesImportEachOtherEvenThroughOthers(String module) {
    JavaClasses classes =
        new ClassFileImporter().importPath(Checkout.ROOT.resolve(module).resolve("target/classes"));

    modules().definedByPackages("(**)").should().beFreeOfCycles().check(classes);
  }

  private static boolean has(String module, String folder) {
    return Files.isDirectory(Checkout.ROOT.resolve(module).resolve(folder));
  }
}
