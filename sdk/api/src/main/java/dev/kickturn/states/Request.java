package dev.kickturn.states;

/**
 * What is about to be applied, as an override sees and changes it.
 *
 * @param letters those that follow the state's name, in order
 */
public record Request(int state, String letters, boolean forced) {
  /** This request for another state. */
  public Request withState(int state) {
    return new Request(state, letters, forced);
  }

  /** This request with other letters. */
  public Request withLetters(String letters) {
    return new Request(state, letters, forced);
  }
}
