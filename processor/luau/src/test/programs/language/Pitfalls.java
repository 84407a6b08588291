/** Small forms of what has gone wrong, or what one step of the compiler has to take care over. */
public class Pitfalls {
  static class Cell {
    int value;
  }

  static int loud(int value) {
    System.out.println("evaluated " + value);
    return value;
  }

  static int negate(int value) {
    return -value;
  }

  static void negativeConstantIsNegated() {
    double half = -0.5;
    System.out.println(negate(-2) + " " + -half);
  }

  static void emptyBranchStillReadsItsField(Cell cell) {
    if (cell.value != 0) {}
  }

  static void nullArrayIsCloned(int[] array) {
    array.clone();
  }

  static void handlerSeesAssignmentBetweenConcatenations(String text, int number) {
    for (int i = 0; i < 2; i++) {
      try {
        text = (text + number).substring(1) + (number >>>= 1) + "!";
        number += 8 / i;
      } catch (ArithmeticException e) {
        System.out.println(text + number);
      }
    }
  }

  static void handlerMissesAssignmentThatDidNotRun(int parameter, long wide, int divisor) {
    int local;
    if (divisor > 0) local = 1;
    else local = 2;
    try {
      loud(1 / divisor);
      parameter++;
      wide = local = 9;
    } catch (ArithmeticException e) {
      System.out.println(parameter + " " + wide + " " + local);
    }
  }

  static void dimensionsAreEvaluatedInOrder() {
    System.out.println(new int[loud(1)][loud(2)].length);
  }

  static void loopRotatesItsLocals() {
    int a = 1, b = 2, c = 3;
    for (int i = 0; i < 4; i++) {
      int first = a;
      a = b;
      b = c;
      c = first;
    }
    System.out.println(a + " " + b + " " + c);
  }

  static void flagIsConstantOnEveryWayIntoALoop(int turns) {
    boolean even;
    if (turns > 2) even = true;
    else even = false;
    while (true) {
      if (even) {
        if (loud(turns--) == 0) return;
        even = false;
        continue;
      }
      loud(-turns);
      even = true;
    }
  }

  static int recursesThroughTry(int depth) {
    try {
      return recursesThroughTry(depth + 1) + 1;
    } catch (IllegalArgumentException e) {
      return -1;
    }
  }

  static void attempt(Runnable code) {
    try {
      code.run();
      System.out.println("no exception");
    } catch (RuntimeException | StackOverflowError e) {
      System.out.println(e.getClass());
    }
  }

  public static void main(String[] args) {
    negativeConstantIsNegated();
    attempt(() -> emptyBranchStillReadsItsField(args.length > 0 ? new Cell() : null));
    attempt(() -> nullArrayIsCloned(args.length > 0 ? new int[1] : null));
    handlerSeesAssignmentBetweenConcatenations("text", 40);
    handlerMissesAssignmentThatDidNotRun(5, 6, 0);
    dimensionsAreEvaluatedInOrder();
    attempt(() -> recursesThroughTry(0));
    loopRotatesItsLocals();
    flagIsConstantOnEveryWayIntoALoop(1);
    flagIsConstantOnEveryWayIntoALoop(3);
  }
}
