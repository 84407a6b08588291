package dev.kickturn.internal.dsl;

import dev.kickturn.Clip;
import dev.kickturn.PlayOptions;
import dev.kickturn.dsl.Emote;
import dev.kickturn.internal.Labels;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.Utf8;
import org.jspecify.annotations.Nullable;

/** One clip of the {@link GameEmotes}. */
final class GameEmote implements Emote {
  private final GameEmotes emotes;
  private final Clip clip;
  private final String fileName;
  private String label;
  private @Nullable String action;
  private PlayOptions options = PlayOptions.DEFAULT;

  GameEmote(GameEmotes emotes, Clip clip) {
    this.emotes = emotes;
    this.clip = clip;
    String file = clip.name().substring(clip.name().lastIndexOf('/') + 1);
    fileName = file.lastIndexOf('.') > 0 ? file.substring(0, file.lastIndexOf('.')) : file;
    label = Labels.fromName(fileName, Limits.LABEL_BYTES);
  }

  @Override
  public Emote label(String label) {
    this.label = Utf8.check("the label", label, 1, Limits.LABEL_BYTES);
    return this;
  }

  @Override
  public Emote key(String combo) {
    if (action == null) {
      action = emotes.newAction(fileName);
    }
    emotes.bind(this, action, combo);
    return this;
  }

  @Override
  public Emote options(PlayOptions options) {
    this.options = options;
    return this;
  }

  @Override
  public Clip clip() {
    return clip;
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public String name() {
    return fileName;
  }

  @Override
  public PlayOptions options() {
    return options;
  }
}
