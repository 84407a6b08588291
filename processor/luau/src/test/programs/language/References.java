import java.io.Serializable;
import java.util.*;
import java.util.function.*;

/** Method references that box, unbox or widen on the way, and lambdas with several faces. */
public class References {
  interface Marker {}

  interface Generic<T> {
    T change(T value);
  }

  interface OnText {
    String change(String value);
  }

  interface Both extends Generic<String>, OnText {}

  static long triple(long value) {
    return value * 3;
  }

  static float third(float value) {
    return value / 3;
  }

  static int count(int... values) {
    return values.length;
  }

  static Character letter() {
    return 'z';
  }

  @SuppressWarnings("unchecked")
  public static void main(String[] args) {
    Function<Integer, Long> fromBox = References::triple;
    Function<Character, Long> fromLetter = References::triple;
    Function<Character, Float> letterAsFloat = References::third;
    LongToDoubleFunction rounding = References::third;
    IntSupplier code = References::letter;
    DoubleSupplier wideCode = References::letter;
    IntBinaryOperator gathering = References::count;
    System.out.println(fromBox.apply(1 << 30) + " " + fromLetter.apply('a'));
    System.out.println(letterAsFloat.apply('a') + " " + rounding.applyAsDouble(16_777_217));
    System.out.println(code.getAsInt() + " " + wideCode.getAsDouble() + gathering.applyAsInt(1, 1));

    Runnable marked = (Runnable & Serializable & Marker) () -> {};
    Both both = text -> text + "!";
    System.out.println((marked instanceof Marker) + ((Generic<String>) both).change("a"));
    System.out.println(((OnText) both).change("b"));
    for (Object wrong : Arrays.asList("text", null)) {
      try {
        ((Function<Object, ?>) (Function<?, ?>) fromBox).apply(wrong);
      } catch (ClassCastException | NullPointerException e) {
        System.out.println(e.getClass());
      }
    }
  }
}
