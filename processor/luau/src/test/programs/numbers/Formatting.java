import java.util.IllegalFormatException;
import java.util.Locale;

public class Formatting {
  static void show(String format, Object... arguments) {
    try {
      String text = String.format(Locale.ROOT, format, arguments);
      System.out.println(format + " [" + text.replace(System.lineSeparator(), "\n") + "]");
    } catch (IllegalFormatException e) {
      System.out.println(format + " " + e);
    }
  }

  static String[] each(String... formats) {
    return formats;
  }

  static void showEach(String[] formats, Object... arguments) {
    for (String format : formats) {
      for (Object argument : arguments) show(format, argument);
    }
  }

  public static void main(String[] args) {
    showEach(
        each("%s", "%S", "%-7s", "%7.2s", "%b", "%6B", "%h", "%.2f"),
        "straße",
        null,
        true,
        false,
        "\uD83D\uDEF9!");
    showEach(each("%c", "%-3C", "%d"), 'é', 0x1F6F9, (byte) 65, -1, 65L, null, 1.5);
    showEach(
        each("%d", "%,d", "%+6d", "% d", "%(,012d", "%-9d", "%x", "%#012X", "%#o", "%+x"),
        0,
        -7,
        1234567,
        Integer.MIN_VALUE,
        Long.MIN_VALUE,
        (short) -2,
        (byte) -3,
        null);
    showEach(
        each(
            "%f",
            "%.0f", "%#.0f", "%.2f", "%,.1f", "%+09.2f", "%(12.3f", "%.20f", "%e", "%.0e", "%#.0e",
            "%012.2E", "%g", "%.0g", "%,.9G"),
        0.0,
        -0.0,
        0.5,
        2.5,
        0.125,
        1.005,
        -0.004,
        0.05,
        9.995,
        999999.5,
        0.00009999995,
        1e-5,
        -1234567.891,
        1e21,
        1.5e-300,
        0.1f,
        Double.NaN,
        Double.NEGATIVE_INFINITY,
        1 / 0.0,
        3);
    showEach(
        each(
            "%",
            "a%-",
            "%q",
            "%D",
            "%é",
            "%.f",
            "%5.2.1f",
            "%--5s",
            "%-s",
            "%0d",
            "%05s",
            "%#s",
            "%#d",
            "%,x",
            "%,e",
            "%#g",
            "%+ d",
            "%-05d",
            "%.2d",
            "%.1c",
            "%5n",
            "%-n",
            "%+%",
            "%-%",
            "%s %s",
            "%2$s",
            "%<s",
            "%1$-5.2s",
            "%3%",
            "%-3%!",
            "100%%%n",
            "plain",
            ""),
        1);
    show("%2$s %s %<s %1$s %s%%", "a", "b", "unused");
    showEach(each("%+-d", "%1$-(.5f", "%0$s", "%+ X"), 1);

    // A constant format takes another way through the compiler.
    System.out.println(
        String.format(Locale.ROOT, "%-4s|%03d|%X|%b|%c|100%%", "é", 7, 255L, null, 'x'));
    System.out.println(String.format(Locale.ROOT, "%2$.2f %1$s %3$E", 1, 2.675, 1e-9f));
    System.out.println("%s!".formatted("a") + "%S".formatted("é"));
    try {
      System.out.println(String.format("%.1d", 1));
    } catch (IllegalFormatException e) {
      System.out.println(e);
    }
    show("%s and %d", (Object[]) null);
  }
}
