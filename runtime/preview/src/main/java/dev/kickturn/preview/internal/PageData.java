package dev.kickturn.preview.internal;

import java.util.List;

/** All that a page shows. It goes into the page as JSON, under its components' names. */
record PageData(
    String title, List<PoseStream.Joint> joints, List<Take> takes, List<PluginSummary> plugins) {
  PageData(String title, List<Take> takes, List<PluginSummary> plugins) {
    this(title, PoseStream.JOINTS, takes, plugins);
  }
}
