package dev.kickturn.dsl;

import dev.kickturn.Clip;
import dev.kickturn.PlayOptions;
import dev.kickturn.internal.Labels;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.Utf8;
import org.jspecify.annotations.Nullable;

/** One clip of the {@link Emotes}. */
public final class Emote {
  private final Emotes emotes;
  private final Clip clip;
  private final String fileName;
  private String label;
  private @Nullable String action;
  private PlayOptions options = PlayOptions.DEFAULT;

  Emote(Emotes emotes, Clip clip) {
    this.emotes = emotes;
    this.clip = clip;
    String file = clip.name().substring(clip.name().lastIndexOf('/') + 1);
    fileName = file.lastIndexOf('.') > 0 ? file.substring(0, file.lastIndexOf('.')) : file;
    label = Labels.fromName(fileName, Limits.LABEL_BYTES);
  }

  /** Names its button, in at most {@value Limits#LABEL_BYTES} bytes, instead of its file's name. */
  public Emote label(String label) {
    this.label = Utf8.check("the label", label, 1, Limits.LABEL_BYTES);
    return this;
  }

  /** Binds a combination, such as {@code "Alt+1"}, that plays it or stops it. */
  public Emote key(String combo) {
    if (action == null) {
      action = emotes.newAction(fileName);
    }
    emotes.bind(this, action, combo);
    return this;
  }

  /** Sets how it plays, such as in a loop. */
  public Emote options(PlayOptions options) {
    this.options = options;
    return this;
  }

  /** Its clip. */
  public Clip clip() {
    return clip;
  }

  /** What its button says. By default {@code big_wave.fas} is {@code Big wave}. */
  public String label() {
    return label;
  }

  /** Its file's name without the extension. */
  public String name() {
    return fileName;
  }

  /** How it plays. */
  public PlayOptions options() {
    return options;
  }
}
