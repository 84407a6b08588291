package dev.kickturn.preview.internal;

import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.host.report.Budget;
import dev.kickturn.host.report.Usage;
import dev.kickturn.internal.Limits;
import dev.kickturn.preview.internal.PluginSummary.Gauge;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A plugin's use of each budget. One that only a run can measure is left out if there is none. */
final class Gauges {
  private long poseBytes;
  private long largestClip;
  private long source = -1;

  void noteClip(FasFile clip) {
    poseBytes += clip.poseBytes();
    largestClip = Math.max(largestClip, clip.fileBytes());
  }

  void noteSource(long bytes) {
    source = bytes;
  }

  List<Gauge> list(@Nullable Manifest manifest, List<Usage> usages) {
    List<Gauge> gauges = new ArrayList<>();
    gauges.add(size("All clips, if held at once", poseBytes, Limits.POSE_BYTES));
    gauges.add(size("Largest clip file", largestClip, FasHeader.MAX_FILE_BYTES));
    if (source >= 0) {
      gauges.add(size("Luau entry", source, GameManifest.MAX_SOURCE_BYTES));
    }
    if (!usages.isEmpty()) {
      for (Budget budget : Budget.values()) {
        gauges.add(gauge(budget, usages.stream().mapToLong(it -> it.peak(budget)).max().orElse(0)));
      }
    } else if (manifest != null) {
      long actions =
          manifest.handlers().stream()
              .map(handler -> handler.details().get("action"))
              .filter(Objects::nonNull)
              .distinct()
              .count();
      gauges.add(gauge(Budget.REPLACEMENTS, manifest.replacements().size()));
      gauges.add(gauge(Budget.ACTIONS, actions));
    }
    return gauges;
  }

  private static Gauge gauge(Budget budget, long used) {
    long limit = budget.limit();
    return switch (budget) {
      case POSE_BYTES -> size("Clips held", used, limit);
      case REPLACEMENTS -> count("Replaced tricks", used, limit);
      case ACTIONS -> count("Key actions", used, limit);
      case PLAYS -> count("Plays in a second", used, limit);
      case LOG_LINES -> count("Log lines in a second", used, limit);
      case TOASTS -> count("Toasts in " + Limits.TOAST_SECONDS + " seconds", used, limit);
      case TIMERS -> count("Timers", used, limit);
      case COMMANDS -> count("Console commands", used, limit);
      case WIDGETS -> count("Menu widgets", used, limit);
      case STORAGE_BYTES -> size("Storage", used, limit);
    };
  }

  private static Gauge size(String label, long used, long limit) {
    return new Gauge(label, (double) used / limit, Text.size(used) + " of " + Text.size(limit));
  }

  private static Gauge count(String label, long used, long limit) {
    return new Gauge(label, (double) used / limit, used + " of " + limit);
  }
}
