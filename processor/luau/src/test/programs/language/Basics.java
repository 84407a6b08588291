public class Basics {
  static int counter;
  int size = 3;

  static int fib(int n) {
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
  }

  static boolean next(boolean value) {
    counter++;
    return value;
  }

  public static void main(String[] args) {
    System.out.println("fib " + fib(15) + " " + new Basics().size);
    outer:
    for (int i = 0; i < 5; i++) {
      for (int j = 0; j < 5; j++) {
        if (j == 3) continue outer;
        if (i == 3) break outer;
        System.out.println(i + "," + j);
      }
    }
    System.out.println((next(false) && next(true)) + " " + (next(true) | next(false)) + counter);
    int[][] grid = new int[2][3];
    grid[1][2] = 7;
    String[] words = {"a", null, "c"};
    for (String word : words) System.out.println(word + grid[1][2] + grid[0].length);
    int n = 0;
    do n += 7;
    while (n % 5 != 0);
    System.out.println(n + " " + 1.5 * n + " " + 'x' + (char) ('a' + 2));
  }
}
