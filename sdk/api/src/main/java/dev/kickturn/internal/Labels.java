package dev.kickturn.internal;

/** Makes labels for people from the names of plugins and files. */
public final class Labels {
  private Labels() {}

  /** {@code big_wave} gives {@code Big wave}. The name is ASCII, and is cut to fit. */
  public static String fromName(String name, int limit) {
    String label = "";
    for (int i = 0; i < Math.min(name.length(), limit); i++) {
      char next = name.charAt(i);
      if (next == '_' || next == '-') {
        next = ' ';
      } else if (i == 0 && next >= 'a' && next <= 'z') {
        next = (char) (next - ('a' - 'A'));
      }
      label += next;
    }
    return label;
  }
}
