/** Random edits, some out of range, so that each follows each in the builder's lazy bookkeeping. */
public class Builders {
  static final String[] PIECES = {"", "a", "flip", "é", "🛹", "滑板 x", "\udef9"};
  static int seed = 1;

  public static void main(String[] arguments) throws Exception {
    StringBuilder text = new StringBuilder();
    for (int step = 0; step < 3000; step++) {
      int length = next(4) == 0 ? text.length() : 8;
      String result;
      try {
        result =
            edit(text, next(length + 3) - 1, next(length + 3) - 1, PIECES[next(PIECES.length)]);
      } catch (IndexOutOfBoundsException e) {
        result = e.toString();
      }
      System.out.println(result + " " + text.toString().hashCode());
    }
    StringBuffer buffer = new StringBuffer("x").append(1.5).append(2L).append(true).insert(0, 'é');
    Appendable appendable = buffer.append((Object) null).append(new char[] {'a', 'b'}, 1, 1);
    appendable.append("board", 1, 3).append('!');
    System.out.println(buffer.reverse() + " " + buffer.isEmpty() + buffer.chars().sum());
    System.out.println(new StringBuilder("a").compareTo(new StringBuilder(4).append("c")));
  }

  static String edit(StringBuilder text, int from, int to, String piece) {
    switch (next(14)) {
      case 0, 1 -> text.append(piece);
      case 2 -> text.append(from * 1000).append('c');
      case 3 -> text.insert(from, piece);
      case 4 -> text.delete(from, to);
      case 5 -> text.replace(from, to, piece);
      case 6 -> text.deleteCharAt(from);
      case 7 -> text.setLength(from);
      case 8 -> text.setCharAt(from, 'ü');
      case 9 -> text.reverse();
      case 10 -> text.appendCodePoint(0x1F6F9).append(piece, 0, from % 3);
      case 11 -> {
        return text.substring(from, to).hashCode() + " " + text.indexOf(piece, from);
      }
      default -> {
        return (int) text.charAt(from) + " " + text.length();
      }
    }
    return "";
  }

  static int next(int bound) {
    seed = seed * 1103515245 + 12345;
    return (seed >>> 16) % bound;
  }
}
