package dev.kickturn.luau.internal.syntax;

/** A variable or a table's key. */
public sealed interface Name {

  /** One that is spelled just so: a global, or a key that the runtime or the game knows. */
  record Fixed(String text) implements Name {}

  enum Kind {
    LOCAL,
    TOP_LEVEL,
    FIELD,

    /** A method or a type's flag. */
    IN_METATABLE
  }

  /** One whose spelling is chosen on printing. Two with the same hint are still two. */
  final class Chosen implements Name {
    private final Kind kind;
    private final String hint;

    /** The hint is any text. */
    public Chosen(Kind kind, String hint) {
      this.kind = kind;
      this.hint = hint;
    }

    public Kind kind() {
      return kind;
    }

    public String hint() {
      return hint;
    }
  }

  static Chosen local(String hint) {
    return new Chosen(Kind.LOCAL, hint);
  }

  default boolean is(Kind kind) {
    return this instanceof Chosen chosen && chosen.kind == kind;
  }
}
