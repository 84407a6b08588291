package dev.kickturn.packaging.internal;

import dev.kickturn.Pop;
import dev.kickturn.catalog.internal.Permission;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.manifest.Manifest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The page that players see of a plugin that has no README of its own. */
final class DefaultReadme {

  private DefaultReadme() {}

  static String of(Manifest manifest, List<String> needs) {
    Identity identity = manifest.identity();
    List<String> blocks = new ArrayList<>();
    blocks.add("# " + escape(identity.name().replace('_', ' ')));
    if (!identity.description().isBlank()) {
      blocks.add(escape(identity.description()));
    }
    blocks.add("A ReSkate plugin by " + escape(identity.owner()) + ".");
    addTable(blocks, "Tricks", row("Trick", "Pop", "Animation"), tricks(manifest));
    addTable(blocks, "Styles", row("Trick", "Pop", "Style"), styles(manifest));
    addTable(blocks, "Keys", row("Key", "Action"), keys(manifest));
    addTable(blocks, "Console commands", row("Command"), commands(manifest));
    addTable(blocks, "Permissions", row("Permission", "Lets a plugin"), permissions(manifest));
    if (manifest.permissions().isEmpty()) {
      blocks.add("It needs no permissions.");
    }
    if (!needs.isEmpty()) {
      blocks.add("## What it needs");
      blocks.add(
          "It uses these functions, which older builds of ReSkate lack: "
              + needs(manifest, needs)
              + ".");
    }
    blocks.add("## Installing");
    blocks.add(
        "Use the ReSkate launcher, or unpack the zip into `Mods/%s` in the game's folder."
            .formatted(identity.id()));
    return String.join("\n\n", blocks) + "\n";
  }

  private static List<String> tricks(Manifest manifest) {
    return manifest.replacements().stream()
        .map(it -> row(it.trick(), pop(it, manifest), clipName(it.clip())))
        .toList();
  }

  private static List<String> styles(Manifest manifest) {
    return manifest.handlers().stream()
        .filter(handler -> handler.event().equals("style"))
        .map(Manifest.Handler::details)
        .map(
            it ->
                row(
                    it.getOrDefault("trick", ""),
                    it.getOrDefault("pop", ""),
                    clipName(it.getOrDefault("layer", ""))))
        .toList();
  }

  /** The compiler has checked that each is a path in Luau, and so has no markup. */
  private static String needs(Manifest manifest, List<String> functions) {
    boolean places = manifest.layers().stream().anyMatch(layer -> !layer.additive());
    return functions.stream()
        .map(it -> "`" + it + "`" + (places && it.equals("skater.pose") ? " with `place`" : ""))
        .collect(Collectors.joining(", "));
  }

  private static String pop(Manifest.Replacement replacement, Manifest manifest) {
    boolean shared =
        manifest.replacements().stream()
                .filter(it -> it.trick().equals(replacement.trick()))
                .count()
            > 1;
    return replacement.pop() == Pop.ANY && shared
        ? "any other"
        : replacement.pop().name().toLowerCase(Locale.ROOT);
  }

  private static String clipName(String path) {
    return path.substring(path.lastIndexOf('/') + 1)
        .replaceFirst("(?i)\\.(fas|layer)$", "")
        .replace('_', ' ');
  }

  /** Actions keep their names, since those are what a player rebinds. */
  private static List<String> keys(Manifest manifest) {
    return manifest.handlers().stream()
        .map(Manifest.Handler::details)
        .filter(details -> details.containsKey("combo"))
        .map(details -> row(details.getOrDefault("combo", ""), details.getOrDefault("action", "")))
        .distinct()
        .sorted()
        .toList();
  }

  private static List<String> commands(Manifest manifest) {
    return manifest.handlers().stream()
        .filter(handler -> handler.event().equals("command"))
        .map(handler -> row(handler.details().getOrDefault("command", "")))
        .sorted()
        .toList();
  }

  private static List<String> permissions(Manifest manifest) {
    return manifest.permissions().stream()
        .map(permission -> row(permission.name(), purpose(permission.name())))
        .toList();
  }

  private static String purpose(String permission) {
    return Permission.named(permission)
        .map(
            it ->
                it.purpose()
                    + (it.isInEveryBuild() ? "" : " (from ReSkate " + it.firstBuild() + ")"))
        .orElse("use something that only some builds of ReSkate have");
  }

  private static void addTable(List<String> blocks, String title, String head, List<String> rows) {
    if (!rows.isEmpty()) {
      blocks.add("## " + title);
      blocks.add(head + "\n" + head.replaceAll("[^|]+", "---") + "\n" + String.join("\n", rows));
    }
  }

  private static String row(String... cells) {
    return Arrays.stream(cells)
        .map(DefaultReadme::escape)
        .collect(Collectors.joining(" | ", "| ", " |"));
  }

  /** One line that Markdown shows as it is: no markup, no HTML, and no start of a list or rule. */
  private static String escape(String text) {
    return text.replaceAll("[\\s\\p{Cc}\\p{Zl}\\p{Zp}]+", " ")
        .strip()
        .replaceAll("[\\\\`*_\\[\\]<>|~&#$]", "\\\\$0")
        .replaceFirst("^[-+=]", "\\\\$0")
        .replaceFirst("^(\\d+)([.)])", "$1\\\\$2");
  }
}
