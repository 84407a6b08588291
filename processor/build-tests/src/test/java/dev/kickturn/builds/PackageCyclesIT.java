package dev.kickturn.builds;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.library.modules.syntax.ModuleRuleDefinition.modules;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the packages of each module in layers. */
class PackageCyclesIT {
  private static final Set<String> MODULES_STILL_LEFT_OUT =
      Set.of("sdk/api", "runtime/host", "processor/apt", "processor/luau");

  /** It is built after this module, and has one package. */
  private static final String BENCHMARKS = "runtime/benchmarks";

  /** It stands in for the JDK's packages, whose cycles it must copy. */
  private static final String CLASS_LIBRARY = "..overlay..";

  /** They tell the processor where a type comes from, and no code follows them. */
  private static final Set<String> POINTERS = Set.of("ProvidedBy", "Event");

  static Stream<String> modulesWithCode() throws Exception {
    return Checkout.sdkModules().stream()
        .filter(module -> has(module, "src/main/java") || has(module, "src/main/kotlin"))
        .filter(module -> !module.equals(BENCHMARKS))
        .filter(module -> !MODULES_STILL_LEFT_OUT.contains(module));
  }

  @ParameterizedTest
  @MethodSource("modulesWithCode")
  void noTwoPackagesImportEachOtherEvenThroughOthers(String module) {
    JavaClasses classes =
        new ClassFileImporter()
            .importPath(Checkout.ROOT.resolve(module).resolve("target/classes"))
            .that(resideOutsideOfPackage(CLASS_LIBRARY));

    modules()
        .definedByPackages("(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(describe("a pointer for the processor", PackageCyclesIT::isPointer))
        .check(classes);
  }

  private static boolean isPointer(Dependency dependency) {
    JavaClass target = dependency.getTargetClass();
    return dependency.getOriginClass().getAnnotations().stream()
        .filter(annotation -> POINTERS.contains(annotation.getRawType().getSimpleName()))
        .anyMatch(it -> it.getRawType().equals(target) || it.getProperties().containsValue(target));
  }

  private static boolean has(String module, String folder) {
    return Files.isDirectory(Checkout.ROOT.resolve(module).resolve(folder));
  }
}
