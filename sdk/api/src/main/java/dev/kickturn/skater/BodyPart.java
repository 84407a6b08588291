package dev.kickturn.skater;

import dev.kickturn.binding.Named;

/** A part of the body, as falls and the drawn skeleton name them. */
public enum BodyPart {
  @Named("Head")
  HEAD,
  @Named("Neck")
  NECK,
  @Named("Upper chest")
  UPPER_CHEST,
  @Named("Chest")
  CHEST,
  @Named("Lower back")
  LOWER_BACK,
  @Named("Spine")
  SPINE,
  @Named("Pelvis")
  PELVIS,
  @Named("Left hand")
  LEFT_HAND,
  @Named("Left forearm")
  LEFT_FOREARM,
  @Named("Left upper arm")
  LEFT_UPPER_ARM,
  @Named("Left collarbone")
  LEFT_COLLARBONE,
  @Named("Left thigh")
  LEFT_THIGH,
  @Named("Left shin")
  LEFT_SHIN,
  @Named("Left foot")
  LEFT_FOOT,
  @Named("Left toes")
  LEFT_TOES,
  @Named("Right hand")
  RIGHT_HAND,
  @Named("Right forearm")
  RIGHT_FOREARM,
  @Named("Right upper arm")
  RIGHT_UPPER_ARM,
  @Named("Right collarbone")
  RIGHT_COLLARBONE,
  @Named("Right thigh")
  RIGHT_THIGH,
  @Named("Right shin")
  RIGHT_SHIN,
  @Named("Right foot")
  RIGHT_FOOT,
  @Named("Right toes")
  RIGHT_TOES
}
