package dev.kickturn.classlib.internal.collections;

import dev.kickturn.classlib.internal.Inline;
import java.util.AbstractList;
import java.util.Objects;
import java.util.function.Predicate;

/** A list on an AVL tree, so that any place in it is read or changed in logarithmic time. */
@SuppressWarnings("NullAway") // Null is the empty tree.
public final class TreeList<E> extends AbstractList<E> {
  private Node<E> root;

  private static final class Node<E> {
    E item;
    Node<E> left;
    Node<E> right;
    int size = 1;
    int height = 1;

    Node(E item) {
      this.item = item;
    }
  }

  @Override
  public int size() {
    return size(root);
  }

  @Override
  public E get(int index) {
    Objects.checkIndex(index, size());
    Node<E> node = root;
    for (int before = size(node.left); index != before; before = size(node.left)) {
      if (index < before) {
        node = node.left;
      } else {
        index -= before + 1;
        node = node.right;
      }
    }
    return node.item;
  }

  @Override
  public void add(int index, E item) {
    root = with(root, index, item);
    modCount++;
  }

  @Override
  public E remove(int index) {
    E item = get(index);
    root = without(root, index);
    modCount++;
    return item;
  }

  /** How many items pass a test that all of them up to some place pass, and no later one. */
  public int countLeading(Predicate<E> test) {
    int count = 0;
    for (Node<E> node = root; node != null; ) {
      if (test.test(node.item)) {
        count += size(node.left) + 1;
        node = node.right;
      } else {
        node = node.left;
      }
    }
    return count;
  }

  private static <E> Node<E> with(Node<E> node, int index, E item) {
    if (node == null) {
      return new Node<>(item);
    }
    int before = size(node.left);
    if (index <= before) {
      node.left = with(node.left, index, item);
    } else {
      node.right = with(node.right, index - before - 1, item);
    }
    return balanced(node);
  }

  private static <E> Node<E> without(Node<E> node, int index) {
    int before = size(node.left);
    if (index < before) {
      node.left = without(node.left, index);
    } else if (index > before) {
      node.right = without(node.right, index - before - 1);
    } else if (node.right == null) {
      return node.left;
    } else {
      Node<E> next = node.right;
      while (next.left != null) {
        next = next.left;
      }
      node.item = next.item;
      node.right = without(node.right, 0);
    }
    return balanced(node);
  }

  private static <E> Node<E> balanced(Node<E> node) {
    int tilt = height(node.left) - height(node.right);
    if (tilt > 1) {
      if (height(node.left.right) > height(node.left.left)) {
        node.left = liftRight(node.left);
      }
      return liftLeft(node);
    }
    if (tilt < -1) {
      if (height(node.right.left) > height(node.right.right)) {
        node.right = liftLeft(node.right);
      }
      return liftRight(node);
    }
    return measured(node);
  }

  private static <E> Node<E> liftLeft(Node<E> node) {
    Node<E> top = node.left;
    node.left = top.right;
    top.right = measured(node);
    return measured(top);
  }

  private static <E> Node<E> liftRight(Node<E> node) {
    Node<E> top = node.right;
    node.right = top.left;
    top.left = measured(node);
    return measured(top);
  }

  private static <E> Node<E> measured(Node<E> node) {
    node.size = size(node.left) + size(node.right) + 1;
    node.height = Math.max(height(node.left), height(node.right)) + 1;
    return node;
  }

  @Inline
  private static int size(Node<?> node) {
    return node == null ? 0 : node.size;
  }

  @Inline
  private static int height(Node<?> node) {
    return node == null ? 0 : node.height;
  }
}
