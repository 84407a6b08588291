package dev.kickturn.internal;

import dev.kickturn.Outcome;
import dev.kickturn.internal.calls.AnimationCalls;
import dev.kickturn.internal.calls.InputCalls;
import dev.kickturn.internal.calls.LogCalls;
import dev.kickturn.internal.calls.TimeCalls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Notes each call with its arguments, and answers with what the test has set. */
final class FakeGame implements AnimationCalls, InputCalls, LogCalls, TimeCalls {
  final List<List<Object>> calls = new ArrayList<>();
  final List<Runnable> tasks = new ArrayList<>();
  Outcome answer = Outcome.done();
  String recording;
  String trick;
  boolean playing;
  double millis;

  private final List<Consumer<String>> actionHandlers = new ArrayList<>();

  static List<Object> call(Object... nameAndArguments) {
    return Arrays.asList(nameAndArguments);
  }

  void press(String action) {
    List.copyOf(actionHandlers).forEach(handler -> handler.accept(action));
  }

  private Outcome note(Object... nameAndArguments) {
    calls.add(call(nameAndArguments));
    return answer;
  }

  @Override
  public Outcome play(
      String clip,
      double speed,
      double blend,
      boolean loop,
      double at,
      boolean paused,
      boolean floor) {
    return note("play", clip, speed, blend, loop, at, paused);
  }

  @Override
  public void seek(double seconds) {
    note("seek", seconds);
  }

  @Override
  public void pause(boolean paused) {
    note("pause", paused);
  }

  @Override
  public Double clipTime() {
    return null;
  }

  @Override
  public InfoData info(String clip) {
    return null;
  }

  @Override
  public String trim(String clip, double from, double to) {
    note("trim", clip, from, to);
    return recording;
  }

  @Override
  public boolean key(int key) {
    return false;
  }

  @Override
  public GamepadData gamepad() {
    return null;
  }

  @Override
  public void stop() {
    note("stop");
  }

  @Override
  public boolean playing() {
    return playing;
  }

  @Override
  public Outcome replace(String trick, String clip, String pop, double speed) {
    return note("replace", trick, clip, pop, speed);
  }

  @Override
  public Outcome record(double seconds) {
    return note("record", seconds);
  }

  @Override
  public String recorded() {
    return recording;
  }

  @Override
  public void forget(String clip) {
    note("forget", clip);
  }

  @Override
  public String trick() {
    return trick;
  }

  @Override
  public Outcome bind(String action, String combo) {
    return note("bind", action, combo);
  }

  @Override
  public void onAction(Consumer<String> handler) {
    actionHandlers.add(handler);
  }

  @Override
  public void log(String text, String level) {
    note("log", text, level);
  }

  @Override
  public double now() {
    return millis;
  }

  @Override
  public int after(double millis, Runnable task) {
    note("after", millis);
    tasks.add(task);
    return tasks.size();
  }

  @Override
  public int every(double millis, Runnable task) {
    note("every", millis);
    tasks.add(task);
    return tasks.size();
  }

  @Override
  public void cancel(int id) {
    note("cancel", id);
  }
}
