public class Exceptions {
  static class Resource implements AutoCloseable {
    final String name;

    Resource(String name) {
      this.name = name;
    }

    @Override
    public void close() {
      System.out.println("closing " + name);
      throw new IllegalStateException(name);
    }
  }

  static class Custom extends Exception {
    Custom(Throwable cause) {
      super("custom", cause);
    }
  }

  static int overridden(int n) {
    try {
      return 10 / n;
    } finally {
      if (n == 0) return -1;
    }
  }

  static int recurse(int depth) {
    return recurse(depth + 1) + 1;
  }

  static void fail(int kind) throws Custom {
    int[] numbers = new int[2];
    Resource nothing = kind > 0 ? null : new Resource("unused");
    Object text = "text";
    switch (kind) {
      case 0 -> numbers[2] = 1;
      case 1 -> System.out.println(numbers[-1]);
      case 2 -> System.out.println(nothing.name);
      case 3 -> nothing.close();
      case 4 -> System.out.println(((Resource) text).name);
      case 5 -> System.out.println(kind % (kind - 5));
      case 6 -> System.out.println(new int[-kind].length);
      case 7 -> recurse(0);
      case 8 -> throw null;
      default -> throw new Custom(new Error("why"));
    }
  }

  public static void main(String[] args) {
    for (int kind = 0; kind < 10; kind++) {
      int progress = 0;
      try {
        progress = 1;
        fail(kind);
        progress = 2;
      } catch (NullPointerException | ClassCastException e) {
        System.out.println(e.getClass().getName() + e.getStackTrace()[0].getLineNumber());
        continue;
      } catch (RuntimeException | Custom e) {
        System.out.println(e + " " + e.getCause() + e.getStackTrace()[0].getLineNumber());
      } catch (StackOverflowError e) {
        System.out.println("overflow");
      } finally {
        System.out.println("progress " + progress);
      }
    }
    try (Resource first = new Resource("first");
        Resource second = new Resource("second")) {
      throw new IllegalArgumentException(first.name + second.name);
    } catch (RuntimeException e) {
      System.out.println(e + " " + e.getSuppressed().length + e.getSuppressed()[1]);
    }
    System.out.println(overridden(0) + " " + overridden(5));
  }
}
