package dev.kickturn.luau.internal;

import java.nio.file.Path;
import java.util.List;

/**
 * A plugin as Luau.
 *
 * @param source the text of {@code plugin/main.lua}, in ASCII
 * @param usedClassPath the entries of the class path from which code was compiled in
 * @param usesClassLibrary whether any of it is from TeaVM's class library
 * @param needs the game's functions that it can call and older builds lack, sorted
 */
public record Exported(
    String source, List<Path> usedClassPath, boolean usesClassLibrary, List<String> needs) {}
