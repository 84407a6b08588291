package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.luau.internal.ir.ExportException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class FalseOverridesTest {
  @TempDir Path folder;

  /** The programs extend this from another package. */
  public static class Base {
    String hidden() {
      return "hidden";
    }

    protected String open() {
      return "open";
    }

    public String both() {
      return hidden() + open();
    }
  }

  private JavaProgram declaring(String method) {
    String source =
        """
        class Between extends dev.kickturn.luau.internal.FalseOverridesTest.Base {}
        public class Main extends Between {
          public String %s() { return "main"; }
          public static void main(String[] args) { System.out.println(new Main().both()); }
        }""";
    return JavaProgram.compile(folder, "Main", source.formatted(method));
  }

  @Test
  void theNameOfAnotherPackagesHiddenMethodFailsTheExport() {
    assertThatThrownBy(declaring("hidden")::export)
        .isInstanceOf(ExportException.class)
        .hasMessageContainingAll(
            "Main.java:3: [FalseOverride] Main.hidden", "FalseOverridesTest$Base");
  }

  @Test
  void aRealOverrideFromAnotherPackageIsExported() {
    assertThatCode(declaring("open")::export).doesNotThrowAnyException();
  }

  @Test
  void aPrivateMethodInTheWayOfADefaultOneFailsTheExport() {
    String source =
        """
        interface Greeter { default String greet() { return "default"; } }
        class Shy { private String greet() { return "private"; } }
        public class Main extends Shy implements Greeter {
          public static void main(String[] args) { ((Greeter) new Main()).greet(); }
        }""";

    assertThatThrownBy(JavaProgram.compile(folder, "Main", source)::export)
        .isInstanceOf(ExportException.class)
        .hasMessageStartingWith("Main.java:2: [FalseOverride] Shy.greet")
        .hasMessageContaining("default method of Greeter");
  }
}
