package dev.kickturn.luau.internal.random;

import java.util.List;

/** The types of a random program's values, each with the constants at which mistakes show. */
enum Type {
  BOOLEAN("boolean", "true false"),
  BYTE("byte", "(byte)0 (byte)1 (byte)-1 (byte)127 (byte)-128"),
  SHORT("short", "(short)0 (short)-1 (short)255 (short)32767 (short)-32768"),
  CHAR("char", "'\\0' 'a' '\\u00e9' '\\u8000' '\\uffff'"),
  INT(
      "int",
      "0 0 1 1 2 3 5 7 -1 -1 -2 -7 31 32 33 63 64 255 65535 65536 46341 16777217 1073741824"
          + " Integer.MAX_VALUE Integer.MIN_VALUE -2147483647"),
  LONG(
      "long",
      "0L 1L -1L 2L 10L -3L 16777215L 16777216L 2147483648L -2147483649L 4294967295L 4294967296L"
          + " 281474976710656L 9007199254740993L 0x7fffff4000000001L Long.MAX_VALUE Long.MIN_VALUE"),
  FLOAT(
      "float",
      "0f -0f 1f -1f 0.1f -2.5f 3f 16777216f 2147483648f 1e19f Float.MAX_VALUE Float.MIN_VALUE"
          + " Float.NaN Float.POSITIVE_INFINITY Float.NEGATIVE_INFINITY"),
  DOUBLE(
      "double",
      "0.0 -0.0 1.0 -1.0 0.1 -0.5 2.0 2.5 2147483647.5 -2147483649.0 9.223372036854775807e18 1e-40"
          + " 3.4028235677973366e38 1e300 Double.MAX_VALUE Double.MIN_VALUE Double.NaN"
          + " Double.POSITIVE_INFINITY Double.NEGATIVE_INFINITY"),
  STRING("String", "\"\" \"a\" \"Aa\" \"BB\" \"-1\" \"null\""),
  NODE("Node", "node node node node node node node ((Node)null)"),
  INTS("int[]", "ints ints ints ints ints ints ints ((int[])null)");

  static final List<Type> NUMBERS = List.of(BYTE, SHORT, CHAR, INT, INT, LONG, FLOAT, DOUBLE);

  /** Each as often as a value should have it. */
  static final List<Type> COMMON =
      List.of(
          BOOLEAN, BYTE, SHORT, CHAR, INT, INT, INT, INT, INT, INT, LONG, LONG, FLOAT, DOUBLE,
          DOUBLE, STRING, NODE, NODE, INTS);

  final String java;
  private final String edges;

  Type(String java, String edges) {
    this.java = java;
    this.edges = edges;
  }

  boolean isNumber() {
    return NUMBERS.contains(this);
  }

  boolean isWhole() {
    return isNumber() && this != FLOAT && this != DOUBLE;
  }

  /** The name of the field, the static field and the array of this type that each program has. */
  String field() {
    return "my" + name();
  }

  String constant(Dice dice) {
    String text = dice.word(edges);
    if (dice.oneIn(5)) {
      long bits = dice.bits() >> dice.below(64);
      text =
          switch (this) {
            case INT -> Integer.toString((int) bits);
            case LONG -> bits + "L";
            case FLOAT -> Float.toHexString((float) bits / 1024) + "f";
            case DOUBLE -> Double.toHexString((double) bits / 1024);
            default -> text;
          };
    }
    return text.startsWith("-") || (isNumber() && text.startsWith("(")) ? "(" + text + ")" : text;
  }
}
