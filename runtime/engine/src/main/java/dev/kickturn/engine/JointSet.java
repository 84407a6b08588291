package dev.kickturn.engine;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of joints, by their indices from 0 to below {@link Pose#MOST_JOINTS}. */
public final class JointSet {
  public static final JointSet NONE = new JointSet(new BitSet());

  private final BitSet members;

  private JointSet(BitSet members) {
    this.members = members;
  }

  /** The joints from {@code start} up to but not including {@code end}. */
  public static JointSet range(int start, int end) {
    BitSet members = new BitSet();
    members.set(Amounts.checkJoints(start), Amounts.checkJoints(Math.max(start, end)));
    return new JointSet(members);
  }

  public static JointSet of(int... joints) {
    for (int joint : joints) {
      if (joint < 0 || joint >= Pose.MOST_JOINTS) {
        throw new IllegalArgumentException(
            "A joint's index is from 0 to " + (Pose.MOST_JOINTS - 1) + ", not " + joint);
      }
    }
    return of(IntStream.of(joints));
  }

  private static JointSet of(IntStream joints) {
    BitSet members = new BitSet();
    joints.forEach(members::set);
    return new JointSet(members);
  }

  public boolean contains(int joint) {
    return members.get(joint);
  }

  public boolean isEmpty() {
    return members.isEmpty();
  }

  /** The members in rising order. */
  public IntStream stream() {
    return members.stream();
  }

  public JointSet filter(IntPredicate keep) {
    return of(stream().filter(keep));
  }

  /** The joints that are in both. */
  public JointSet and(JointSet other) {
    BitSet both = (BitSet) members.clone();
    both.and(other.members);
    return new JointSet(both);
  }

  /** The joints that are in either. */
  public JointSet or(JointSet other) {
    BitSet either = (BitSet) members.clone();
    either.or(other.members);
    return new JointSet(either);
  }

  /** The joints that are in this and not in the other. */
  public JointSet without(JointSet other) {
    return filter(joint -> !other.contains(joint));
  }

  /** The start and end of each unbroken run of members below {@code limit}, in one flat array. */
  int[] runs(int limit) {
    IntStream.Builder bounds = IntStream.builder();
    int start = members.nextSetBit(0);
    while (start >= 0 && start < limit) {
      int end = Math.min(members.nextClearBit(start), limit);
      bounds.add(start).add(end);
      start = members.nextSetBit(end);
    }
    return bounds.build().toArray();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JointSet that && members.equals(that.members);
  }

  @Override
  public int hashCode() {
    return members.hashCode();
  }

  @Override
  public String toString() {
    return members.toString();
  }
}
