package dev.kickturn.states;

/** What is about to be applied, as an override sees and changes it. It is immutable. */
public final class Request {
  private final int state;
  private final String letters;
  private final boolean forced;

  Request(int state, String letters, boolean forced) {
    this.state = state;
    this.letters = letters;
    this.forced = forced;
  }

  /** The state's number in its {@link StateTable}. */
  public int state() {
    return state;
  }

  /** Those that follow the state's name, in order. */
  public String letters() {
    return letters;
  }

  /** Whether it is applied even if the clip's name is unchanged. */
  public boolean forced() {
    return forced;
  }

  /** This request for another state. */
  public Request withState(int state) {
    return new Request(state, letters, forced);
  }

  /** This request with other letters. */
  public Request withLetters(String letters) {
    return new Request(state, letters, forced);
  }
}
