import java.util.function.*;

public class Dispatch {
  sealed interface Shape permits Square, Circle {
    double area();

    default String describe() {
      return getClass().getSimpleName() + " of " + area();
    }
  }

  record Square(double side) implements Shape {
    public double area() {
      return side * side;
    }
  }

  record Circle(int radius, String name) implements Shape {
    public double area() {
      return 3 * radius * radius;
    }
  }

  enum Pop {
    LOW,
    HIGH {
      @Override
      int height() {
        return 9;
      }
    };

    int height() {
      return 1;
    }
  }

  interface Left {
    default String side() {
      return "left";
    }
  }

  interface Inner extends Left {
    @Override
    default String side() {
      return "inner " + Left.super.side();
    }
  }

  static class Base implements Left {
    private String secret() {
      return "base";
    }

    String tell(Base other) {
      return other.secret();
    }
  }

  static class Derived extends Base implements Inner {
    String secret() {
      return "derived";
    }

    @Override
    String tell(Base other) {
      return secret() + "/" + super.tell(other);
    }
  }

  public static void main(String[] args) {
    for (Shape shape : new Shape[] {new Square(1.5), new Circle(2, null)}) {
      System.out.println(shape + ": " + shape.describe() + " " + shape.equals(new Circle(2, null)));
      if (shape instanceof Circle circle) System.out.println(circle.radius());
    }
    for (Pop pop : Pop.values()) {
      String size =
          switch (pop) {
            case LOW -> "small";
            case HIGH -> "big";
          };
      System.out.println(pop + " " + pop.height() + size + Pop.valueOf(pop.name()).ordinal());
    }
    for (Base base : new Base[] {new Base(), new Derived()}) {
      System.out.println(base.tell(new Derived()) + " " + base.side());
    }
    int offset = 4;
    IntUnaryOperator add = x -> x + offset;
    Supplier<Base> make = Derived::new;
    Function<Object, String> show = Object::toString;
    System.out.println(add.andThen(x -> x * 2).applyAsInt(1) + make.get().side());
    System.out.println(show.apply("text") + show.apply(Pop.LOW) + show.apply(new Square(2)));
    for (Object value : new Object[] {"s", new int[0], new String[0][], Pop.HIGH, new Derived()}) {
      System.out.println(
          value.getClass().getName()
              + " "
              + (value instanceof Comparable)
              + (value instanceof Object[])
              + Left.class.isInstance(value)
              + CharSequence.class.isInstance(value));
    }
  }
}
