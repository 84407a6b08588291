import java.util.*;

/** Which method a call reaches, where inlining or a look-up by name could choose another. */
public class Inheritance {
  static class Base {
    String name(int times) {
      String name = "base";
      for (int i = 0; i < times; i++) name += i + "/" + times;
      return name;
    }

    @Override
    public String toString() {
      return "a base".repeat(2) + name(1);
    }
  }

  static class Derived extends Base {
    @Override
    String name(int times) {
      return "derived" + times;
    }

    String nameAbove(int times) {
      return super.name(times);
    }
  }

  interface Greeter {
    default String greet() {
      String text = "greeter";
      while (text.length() < 9) text += text.length() + "!";
      return text;
    }
  }

  interface Loud extends Greeter {
    @Override
    default String greet() {
      return "loud";
    }
  }

  interface Plain extends Greeter {}

  interface Blank extends Greeter {
    @Override
    String greet();
  }

  static class Both implements Greeter, Plain, Loud {}

  static class Reversed implements Loud, Plain, Greeter {}

  static class LoudBase implements Loud {}

  static class PlainChild extends LoudBase implements Plain {}

  static class PlainBase implements Plain {}

  static class LoudChild extends PlainBase implements Loud {}

  static class Polite implements Greeter {
    @Override
    public String greet() {
      return "polite";
    }

    String inherited() {
      return Greeter.super.greet();
    }
  }

  static class Hider extends Shown {
    int value = 2;
    static String label = "hider";
  }

  static class Shown {
    int value = 1;
    static String label = "shown";
  }

  enum Bodied {
    FIRST {},
    SECOND {}
  }

  static String above(Derived derived) {
    return derived.nameAbove(2);
  }

  static String inherited(Polite polite) {
    return polite.inherited();
  }

  public static void main(String[] args) {
    for (Base base : List.of(new Base(), new Derived())) System.out.println(base + base.name(1));
    for (Derived derived : new Derived[] {new Derived(), null}) {
      try {
        System.out.println(above(derived));
      } catch (NullPointerException e) {
        System.out.println("null");
      }
    }
    System.out.println(inherited(List.of(new Polite()).get(0)));
    Blank blank = () -> "lambda";
    Greeter[] greeters = {
      new Both(),
      new Reversed(),
      new PlainChild(),
      new PlainBase(),
      new LoudChild(),
      new Polite(),
      blank
    };
    for (Greeter greeter : greeters) System.out.println(greeter.greet());

    Hider hider = new Hider();
    ((Shown) hider).value += 10;
    System.out.println(hider.value + " " + ((Shown) hider).value + Hider.label + Shown.label);
    System.out.println(EnumSet.complementOf(EnumSet.of(Bodied.FIRST)));
  }
}
