package dev.kickturn.engine;

/** A mixer in a {@link Scene}, and the places in the world that its pose gives the rig's parts. */
public final class Actor {
  private final Mixer mixer;
  private Transform root = Transform.IDENTITY;
  private Rig placedRig;
  private Transform[] parts;

  Actor(Mixer mixer) {
    this.mixer = mixer;
    placedRig = mixer.rig();
    parts = new Transform[placedRig.joints()];
    place(true);
  }

  public Mixer mixer() {
    return mixer;
  }

  /** Sets where the root part is, from the next placing on. */
  public void setRoot(Transform root) {
    this.root = root;
  }

  /** Where a joint's child was last placed. */
  public Transform part(int joint) {
    return parts[joint];
  }

  /**
   * Animates and places at once, as an editor does.
   *
   * @throws IllegalStateException while the scene runs
   */
  public void preview(double seconds) {
    mixer.step(seconds);
    place();
  }

  void place() {
    boolean newRig = !placedRig.equals(mixer.rig());
    if (newRig) {
      placedRig = mixer.rig();
      parts = new Transform[placedRig.joints()];
    }
    place(newRig);
  }

  private void place(boolean alsoInactive) {
    for (int index = 0; index < parts.length; index++) {
      Rig.Joint joint = placedRig.joint(index);
      if (joint.active() || alsoInactive) {
        int parent = placedRig.parentOf(index);
        parts[index] =
            (parent == Skeleton.NO_PARENT ? root : parts[parent])
                .compose(joint.inParent())
                .compose(mixer.pose().get(index))
                .compose(Transform.IDENTITY.relativeTo(joint.inChild()));
      }
    }
  }
}
