package dev.kickturn.engine;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.DoubleConsumer;

/**
 * Gives the actors of a game one order for each frame: all are animated, then the game's code may
 * change their poses, and then their parts are placed.
 */
public final class Scene {
  private final String owner;
  private final List<Actor> actors = new CopyOnWriteArrayList<>();
  private final List<DoubleConsumer> adjusters = new CopyOnWriteArrayList<>();
  private boolean running;

  /** A scene that is not running yet. It loads this owner's assets, and those that have none. */
  public Scene(String owner) {
    this.owner = owner;
  }

  /** A new actor with a mixer of its own. Actors are animated in the order added. */
  public Actor add(Rig rig) {
    Actor actor = new Actor(new Mixer(rig, this));
    actors.add(actor);
    return actor;
  }

  /** Leaves an actor out from the next frame on. Its tracks are not stopped. */
  public void remove(Actor actor) {
    actors.remove(actor);
  }

  /** Adds code that runs between animating and placing. It gets the frame's seconds. */
  public void afterAnimating(DoubleConsumer adjuster) {
    adjusters.add(adjuster);
  }

  /** While it runs, only {@link #frame} steps its actors; otherwise only {@link Actor#preview}. */
  public void setRunning(boolean running) {
    this.running = running;
  }

  /**
   * Runs one frame.
   *
   * @throws IllegalStateException unless the scene is running
   */
  public void frame(double seconds) {
    if (!running) {
      throw new IllegalStateException("The scene is not running");
    }
    actors.forEach(actor -> actor.mixer().advance(seconds));
    adjusters.forEach(adjuster -> adjuster.accept(seconds));
    actors.forEach(Actor::place);
  }

  public boolean isRunning() {
    return running;
  }

  public String owner() {
    return owner;
  }
}
