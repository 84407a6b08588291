package dev.kickturn.internal.calls;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameValue;

/** The game's JSON. Both calls raise for what is not JSON. */
@GameApi(inEveryBuild = true)
public interface JsonCalls {
  @GameCall("json.encode")
  String encode(GameValue value, boolean pretty);

  @GameCall("json.decode")
  GameValue decode(String text);
}
