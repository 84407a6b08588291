package dev.kickturn;

/** A key or mouse button that can be asked whether it is held. */
public enum Key {
  A(65),
  B(66),
  C(67),
  D(68),
  E(69),
  F(70),
  G(71),
  H(72),
  I(73),
  J(74),
  K(75),
  L(76),
  M(77),
  N(78),
  O(79),
  P(80),
  Q(81),
  R(82),
  S(83),
  T(84),
  U(85),
  V(86),
  W(87),
  X(88),
  Y(89),
  Z(90),
  DIGIT_0(48),
  DIGIT_1(49),
  DIGIT_2(50),
  DIGIT_3(51),
  DIGIT_4(52),
  DIGIT_5(53),
  DIGIT_6(54),
  DIGIT_7(55),
  DIGIT_8(56),
  DIGIT_9(57),
  F1(112),
  F2(113),
  F3(114),
  F4(115),
  F5(116),
  F6(117),
  F7(118),
  F8(119),
  F9(120),
  F10(121),
  F11(122),
  F12(123),
  ENTER(13),
  BACKSPACE(8),
  ESCAPE(27),
  END(35),
  HOME(36),
  PAGE_UP(33),
  PAGE_DOWN(34),
  SPACE(32),
  SHIFT(16),
  CTRL(17),
  ALT(18),
  TAB(9),
  LEFT(37),
  UP(38),
  RIGHT(39),
  DOWN(40),
  LEFT_BRACKET(219),
  RIGHT_BRACKET(221),
  DELETE(46),
  LEFT_MOUSE(1),
  RIGHT_MOUSE(2),
  MIDDLE_MOUSE(4);

  private final int code;

  Key(int code) {
    this.code = code;
  }

  /** Its virtual-key number on Windows. */
  public int code() {
    return code;
  }
}
