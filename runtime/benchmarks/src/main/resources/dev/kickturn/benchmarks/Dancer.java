package com.example;

import dev.kickturn.layers.*;

final class Dancer {
  Dancer(Animator animator) {
    animator.play(Layers.UNDER).fadeIn(0).loop().priority(Priority.IDLE);
    animator.play(Layers.OVER).fadeIn(0).loop().weight(0.4).speed(0.7);
    animator.play(Layers.ADDED).fadeIn(0).loop().weight(0.6).speed(1.3);
  }

  @dev.kickturn.OnUnload
  void leave() {}
}
