package dev.kickturn.processor.internal.model;

import com.palantir.javapoet.ClassName;

/**
 * A class or interface that is not private.
 *
 * @param isPublic whether it and every class around it are public
 */
public record TypeRef(ClassName name, boolean isPublic) {
  public boolean isVisibleFrom(String packageName) {
    return isPublic || name.packageName().equals(packageName);
  }
}
