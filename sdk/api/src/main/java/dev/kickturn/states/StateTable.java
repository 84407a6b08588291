package dev.kickturn.states;

import java.util.ArrayList;
import java.util.List;

/** The states' numbers and names, and how a name and letters make the name of a clip. */
public final class StateTable {
  private final List<String> names = new ArrayList<>();
  private int firstUnnamed = -1;
  private String separator = "";
  private boolean fallsBack;

  /** With these states, numbered from 0. Letters follow a name directly, and must match exactly. */
  public StateTable(String... names) {
    for (String name : names) {
      add(name);
    }
  }

  /** Gives a name the next number, unless it has one. */
  public StateTable add(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("a state needs a name");
    }
    if (!names.contains(name)) {
      names.add(name);
    }
    return this;
  }

  /** Allows every state from this one up, with its number as its name. */
  public StateTable unnamedFrom(int state) {
    firstUnnamed = state;
    return this;
  }

  /** Puts this between a name and its letters. */
  public StateTable separator(String separator) {
    this.separator = separator;
    return this;
  }

  /** Lets a clip with fewer letters stand in for a missing one. The last letter goes first. */
  public StateTable fallBack() {
    fallsBack = true;
    return this;
  }

  /**
   * A state's name.
   *
   * @throws IllegalArgumentException if the number is no state
   */
  public String name(int state) {
    if (state >= 0 && state < names.size()) {
      return names.get(state);
    }
    if (firstUnnamed >= 0 && state >= firstUnnamed) {
      return Integer.toString(state);
    }
    throw new IllegalArgumentException("there is no state " + state);
  }

  /**
   * A named state's number.
   *
   * @throws IllegalArgumentException if none has the name
   */
  public int number(String name) {
    int state = names.indexOf(name);
    if (state < 0) {
      throw new IllegalArgumentException("there is no state \"" + name + "\"");
    }
    return state;
  }

  /** The name of the clip for a state's name and some letters. */
  public String clipName(String name, String letters) {
    return letters.isEmpty() ? name : name + separator + letters;
  }

  List<String> candidates(Request request) {
    String name = name(request.state());
    String letters = request.letters();
    List<String> candidates = new ArrayList<>();
    for (int kept = letters.length(); kept >= (fallsBack ? 0 : letters.length()); kept--) {
      candidates.add(clipName(name, letters.substring(0, kept)));
    }
    return candidates;
  }
}
