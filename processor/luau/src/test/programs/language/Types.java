import java.io.Serializable;

public class Types {
  interface Marker {}

  static class Sheep implements Cloneable, Marker {
    int age = 3;
    int[] wool = {1};

    public Sheep clone() {
      try {
        return (Sheep) super.clone();
      } catch (CloneNotSupportedException e) {
        throw new AssertionError(e);
      }
    }
  }

  static class Lamb extends Sheep {
    long born = -1;
  }

  static class Unique {
    Object copy() throws CloneNotSupportedException {
      return clone();
    }
  }

  record Reading(double value, float error, long time, char unit, boolean ok, String note) {}

  record Pair<A, B>(A first, B second) {
    Pair {
      if (first == null) throw new IllegalArgumentException("no first");
    }
  }

  record Nothing() {}

  public static void main(String[] args) {
    Sheep lamb = new Lamb();
    Sheep copy = lamb.clone();
    copy.age++;
    copy.wool[0]++;
    System.out.println(copy.getClass() + " " + ((Lamb) copy).born + lamb.age + lamb.wool[0]);
    try {
      new Unique().copy();
    } catch (CloneNotSupportedException e) {
      System.out.println(e);
    }
    int[][] grid = {{1}, null};
    int[][] shallow = grid.clone();
    shallow[1] = shallow[0].clone();
    shallow[0][0] = 9;
    System.out.println(grid[0][0] + " " + (grid[1] == null) + shallow[1][0] + shallow.length);

    class Local {}
    Object[] values = {
      "text", 1, lamb, new Local(), new Marker() {}, new int[0], grid, new Lamb[0], new Marker[0][]
    };
    Class<?>[] types = {
      Object.class,
      Serializable.class,
      Cloneable.class,
      Number.class,
      Marker.class,
      Sheep.class,
      Object[].class,
      Sheep[].class,
      Marker[].class,
      Object[][].class,
      int[].class,
      long[].class,
      Cloneable[].class,
      int.class,
      void.class
    };
    for (Object value : values) {
      Class<?> own = value.getClass();
      String line = own.getName() + " '" + own.getSimpleName() + "' ";
      for (Class<?> type : types) {
        line += (type.isInstance(value) ? "i" : "-") + (type.isAssignableFrom(own) ? "a" : "-");
      }
      System.out.println(line + (value instanceof Marker[]) + (value instanceof Cloneable));
    }
    for (Class<?> type : types) {
      System.out.println(type + " " + type.getSimpleName() + " " + type.getSuperclass());
    }
    System.out.println((lamb.getClass() == Lamb.class) + " " + (grid.getClass() == int[][].class));

    Sheep[] flock = new Lamb[] {new Lamb()};
    Object[] things = flock;
    things[0] = copy;
    System.out.println(((Lamb[]) things)[0].age + " " + things.clone().getClass().getName());
    try {
      System.out.println(((Lamb[]) (Object) new Sheep[1]).length);
    } catch (ClassCastException e) {
      System.out.println("no lambs");
    }

    Reading[] readings = {
      new Reading(Double.NaN, Float.NaN, -1, 'm', true, null),
      new Reading(0.0 / args.length, 0f / args.length, -1, 'm', true, null),
      new Reading(0.0, 0f, Long.MIN_VALUE, 's', false, "zero"),
      new Reading(-0.0, 0f, Long.MIN_VALUE, 's', false, "zero"),
      new Reading(0.0, -0f, Long.MIN_VALUE, 's', false, "zero")
    };
    for (Reading reading : readings) {
      String line = reading + " " + reading.hashCode() + " " + reading.equals(null);
      for (Reading other : readings) line += reading.equals(other) ? " =" : " x";
      System.out.println(line);
    }
    Pair<Double, Nothing> pair = new Pair<>(Double.NaN, new Nothing());
    System.out.println(
        pair + " " + pair.hashCode() + pair.equals(new Pair<>(0 / 0.0, new Nothing())));
  }
}
