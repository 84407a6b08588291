package dev.kickturn.processor.internal.model;

import dev.kickturn.Command;
import dev.kickturn.Cue;
import dev.kickturn.Every;
import dev.kickturn.On;
import dev.kickturn.OnCommand;
import dev.kickturn.OnKey;
import dev.kickturn.OnLoad;
import dev.kickturn.OnTick;
import dev.kickturn.OnUnload;
import dev.kickturn.SequenceHook;
import dev.kickturn.Tick;
import dev.kickturn.internal.calls.ConsoleCalls;
import dev.kickturn.internal.calls.InputCalls;
import dev.kickturn.internal.calls.LifecycleCalls;
import dev.kickturn.internal.calls.TimeCalls;
import java.lang.annotation.Annotation;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The annotations that make a method a handler. A new one takes a line here, a line in {@code
 * ApiCalls.registration}, and a check if it has values.
 */
public enum HandlerKind {
  LOAD(OnLoad.class, "load", LifecycleCalls.class, null),
  UNLOAD(OnUnload.class, "unload", LifecycleCalls.class, null),
  TICK(OnTick.class, "tick", LifecycleCalls.class, Tick.class),
  KEY(OnKey.class, "action", InputCalls.class, null),
  EVERY(Every.class, null, TimeCalls.class, null),
  COMMAND(OnCommand.class, null, ConsoleCalls.class, Command.class),
  HOOK(SequenceHook.class, null, LifecycleCalls.class, Cue.class),
  /** Its event's type says the rest: see {@link Subscription}. */
  EVENT(On.class, null, LifecycleCalls.class, null);

  private final Class<? extends Annotation> annotation;
  private final @Nullable String gameEvent;
  private final Class<?> calls;
  private final @Nullable Class<?> eventType;

  HandlerKind(
      Class<? extends Annotation> annotation,
      @Nullable String gameEvent,
      Class<?> calls,
      @Nullable Class<?> eventType) {
    this.annotation = annotation;
    this.gameEvent = gameEvent;
    this.calls = calls;
    this.eventType = eventType;
  }

  public Class<? extends Annotation> annotation() {
    return annotation;
  }

  /** The game's event, of whose handlers each one of these takes one. */
  public Optional<String> gameEvent() {
    return Optional.ofNullable(gameEvent);
  }

  /** The calls that register it, which decide its permission. */
  public Class<?> calls() {
    return calls;
  }

  /** Whether such a handler may ask for the type with this qualified name as its event. */
  public boolean hasEvent(CharSequence type) {
    return eventType != null && eventType.getCanonicalName().contentEquals(type);
  }

  /** Its name in the manifest. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
