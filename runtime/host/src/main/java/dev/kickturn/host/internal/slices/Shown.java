package dev.kickturn.host.internal.slices;

import dev.kickturn.host.internal.report.BuiltWidget;
import java.util.List;

/** A page, panel or screen, as it was last built. The kind is one of those three words. */
public record Shown(String plugin, String kind, String title, List<BuiltWidget> widgets) {}
