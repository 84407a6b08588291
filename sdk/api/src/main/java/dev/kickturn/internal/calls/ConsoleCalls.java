package dev.kickturn.internal.calls;

import java.util.function.Consumer;

/** The console. */
@Needs(Permission.CONSOLE)
public interface ConsoleCalls {
  /** Raises if the name is not legal or is taken. The handler gets the words after the name. */
  @HostCall("console.command")
  void command(String name, String help, Consumer<String[]> handler);

  @HostCall("console.print")
  void print(String text);
}
