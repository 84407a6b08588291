package dev.kickturn.internal.calls;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import java.util.function.Consumer;

/** The console. */
@GameApi(permission = "console", inEveryBuild = true)
public interface ConsoleCalls {
  /** Raises if the name is not legal or is taken. The handler gets the words after the name. */
  @GameCall("console.command")
  void command(String name, String help, Consumer<String[]> handler);

  @GameCall("console.print")
  void print(String text);
}
