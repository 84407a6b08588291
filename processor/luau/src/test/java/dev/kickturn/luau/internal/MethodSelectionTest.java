package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.vm.internal.LuauScripts;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which method a call runs, where the first with its descriptor is not the one. */
class MethodSelectionTest {
  private static final LuauScripts LUAU = new LuauScripts();

  private static final String BASE =
      """
      package a;
      public class Base {
        String name() { return "base"; }
        public String asked() { return name() + "/" + ((java.util.function.Supplier<String>) this::name).get(); }
      }""";

  @TempDir Path folder;

  @AfterAll
  static void stopLuau() {
    LUAU.close();
  }

  private void assertPrints(String expected, String expression, String... sources) {
    String main =
        "public class Main { public static void main(String[] args) { System.out.println(%s); } }";
    JavaProgram program =
        JavaProgram.compile(folder, "Main", main.formatted(expression), List.of(sources));

    assertThat(program.runOnJvm()).containsExactly(expected);
    assertThat(LUAU.run(program.export().source())).containsExactly(expected);
  }

  @Test
  void nothingInAnotherPackageOverridesAPackagePrivateMethod() {
    assertPrints(
        "base/base shy, base/base open open",
        "new b.Shy().both() + \", \" + new b.Open().asked() + \" \" + new b.Open().name() + \" \" + ((b.Named) new b.Open()).name()",
        BASE,
        "package b; public interface Named { String name(); }",
        "package b; public class Open extends a.Base implements Named { public String name() { return \"open\"; } }",
        """
        package b;
        public class Shy extends a.Base {
          private String name() { return "shy"; }
          public String both() { return asked() + " " + new Object() { String get() { return name(); } }.get(); }
        }""");
  }

  @Test
  void aMethodBackInThePackageOverridesBothAndHandsThatOn() {
    assertPrints(
        "far+back+open/far+back+open far+back+open",
        "new c.Far().asked() + \" \" + ((b.Open) new c.Far()).name()",
        BASE,
        "package b; public class Open extends a.Base { public String name() { return \"open\"; } }",
        "package a; public class Back extends b.Open { public String name() { return \"back+\" + super.name(); } }",
        "package c; public class Far extends a.Back { public String name() { return \"far+\" + super.name(); } }");
  }

  @Test
  void aPrivateMethodIsNotInTheWayOfADefaultOne() {
    assertPrints(
        "default private",
        "((a.Greeter) new a.Both()).greet() + \" \" + new a.Both().own()",
        "package a; public interface Greeter { default String greet() { return \"default\"; } }",
        "package a; public class Shy { private String greet() { return \"private\"; } public String own() { return greet(); } }",
        "package a; public class Both extends Shy implements Greeter {}");
  }

  @Test
  void theMostSpecificDefaultRunsInEveryKindOfCall() {
    assertPrints(
        "flip flip flip flip flip",
        "a.Tricks.all()",
        """
        package a;
        public class Tricks {
          interface Trick { default String name() { return "trick"; } }
          interface Aerial extends Trick {}
          interface Flip extends Trick { default String name() { return "flip"; } }
          interface Still { static String name() { return "static"; } }
          interface AerialFlip extends Still, Aerial, Flip { void go(); }
          static class Plain implements Aerial {}
          static class Later extends Plain implements Flip {}
          static class Last extends Later { public String name() { return super.name(); } }
          static class Asking implements AerialFlip {
            public void go() {}
            public String name() { return AerialFlip.super.name(); }
          }
          static class Silent implements Still, Aerial, Flip {}
          public static String all() {
            java.util.List<Trick> tricks =
                java.util.List.of(new Later(), new Last(), new Asking(), new Silent(), (AerialFlip) () -> {});
            return String.join(" ", tricks.stream().map(Trick::name).toList());
          }
        }""");
  }
}
