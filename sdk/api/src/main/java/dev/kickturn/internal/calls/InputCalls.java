package dev.kickturn.internal.calls;

import dev.kickturn.Outcome;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keys and buttons. */
@Needs(Permission.INPUT)
public interface InputCalls {
  /** With no combination, the action waits for the player to give it one. */
  @HostCall("input.bind")
  Outcome bind(String action, @Nullable String combo);

  /** The handler gets the name of each action that is pressed. */
  @HostEvent("action")
  void onAction(Consumer<String> handler);
}
