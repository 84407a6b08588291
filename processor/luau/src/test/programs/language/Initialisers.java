public class Initialisers {
  static int say(String what) {
    System.out.println(what);
    return 1;
  }

  interface WithDefault {
    int ONE = say("interface with a default method");

    default void nothing() {}
  }

  interface Plain {
    int ONE = say("plain interface");
  }

  static class Parent {
    static int inherited = say("parent");
    static final Parent FIRST = new Child(say("argument in the parent"));
  }

  static class Child extends Parent implements Plain, WithDefault {
    static final int CONSTANT = 5;
    static int own = say("child");

    Child(int unused) {
      System.out.println("constructing with " + own);
    }
  }

  static class Quiet extends Loud {
    static void touch() {}
  }

  static class Loud {
    static int value = say("loud");
  }

  static class Broken {
    static int value = 1 / (say("broken") - 1);
  }

  public static void main(String[] args) {
    System.out.println(Child.CONSTANT + " " + new Child[1].length);
    new Child(say("argument"));
    System.out.println(Plain.ONE);
    Quiet.touch();
    for (int attempt = 0; attempt < 2; attempt++) {
      try {
        System.out.println(Broken.value);
      } catch (ExceptionInInitializerError e) {
        System.out.println("first " + e.getCause());
      } catch (NoClassDefFoundError e) {
        System.out.println("again");
      }
    }
  }
}
