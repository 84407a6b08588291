package dev.kickturn.internal.dsl;

import dev.kickturn.Clip;
import dev.kickturn.Input;
import dev.kickturn.Log;
import dev.kickturn.Menu;
import dev.kickturn.Outcome;
import dev.kickturn.Page;
import dev.kickturn.PlayOptions;
import dev.kickturn.dsl.Emote;
import dev.kickturn.dsl.Emotes;
import dev.kickturn.internal.Labels;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.PacedPlayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@link Emotes} over the paced player, the menu and the keys. */
public final class GameEmotes implements Emotes {
  private static final int BUTTONS_A_SHEET = 40;

  private final Menu menu;
  private final Input input;
  private final Log log;
  private final PacedPlayer player;
  private final List<Emote> emotes = new ArrayList<>();
  private final List<String> actions = new ArrayList<>();
  private Supplier<Double> speed = () -> Limits.DEFAULT_SPEED;
  private @Nullable Asked latest;

  /** What was playing when the latest was asked for. It goes on if that is refused. */
  private @Nullable Asked before;

  private String refusal = "";
  private int sheet;

  private record Asked(Emote emote, PacedPlayer.Request request) {}

  public GameEmotes(PacedPlayer player, Menu menu, Input input, Log log) {
    this.menu = menu;
    this.input = input;
    this.log = log;
    this.player = player;
  }

  @Override
  public Emote add(Clip clip) {
    for (Emote emote : emotes) {
      if (emote.clip().name().equals(clip.name())) {
        return emote;
      }
    }
    if (emotes.isEmpty()) {
      menu.section(this::show);
    }
    emotes.add(new GameEmote(this, clip));
    return emotes.get(emotes.size() - 1);
  }

  @Override
  public Emotes addAll(List<? extends Clip> clips) {
    clips.forEach(this::add);
    return this;
  }

  @Override
  public Emotes keys(String... combos) {
    for (int i = 0; i < Math.min(combos.length, emotes.size()); i++) {
      emotes.get(i).key(combos[i]);
    }
    return this;
  }

  @Override
  public Emotes speed(Supplier<Double> factor) {
    speed = factor;
    return this;
  }

  @Override
  public List<Emote> all() {
    return Collections.unmodifiableList(emotes);
  }

  @Override
  public void play(Emote emote) {
    PlayOptions options = emote.options();
    double wanted = Limits.nearestSpeed(options.speed() * speed.get());
    refusal = "";
    if (latest != null && player.isPlaying(latest.request())) {
      before = latest;
    }
    latest = new Asked(emote, player.play(emote.clip(), options.withSpeed(wanted), this::refused));
  }

  @Override
  public Optional<Emote> playing() {
    Asked on = on();
    return on == null ? Optional.empty() : Optional.of(on.emote());
  }

  @Override
  public void stop() {
    Asked on = on();
    if (on != null) {
      player.stop(on.request());
    }
  }

  /** Named after the file, so that a player's own binding outlasts a new label. */
  String newAction(String fileName) {
    String name = Labels.fromName("emote " + fileName, Limits.ACTION_NAME_BYTES - " 999".length());
    String action = name;
    for (int n = 2; actions.contains(action); n++) {
      action = name + " " + n;
    }
    actions.add(action);
    return action;
  }

  void bind(Emote emote, String action, String combo) {
    Outcome outcome = input.bind(action, combo, () -> toggle(emote));
    if (!outcome.ok()) {
      log.warn(combo + " is not bound: " + outcome.why());
    }
  }

  private @Nullable Asked on() {
    if (latest != null && player.isOn(latest.request())) {
      return latest;
    }
    return before != null && player.isOn(before.request()) ? before : null;
  }

  private void toggle(Emote emote) {
    if (emote.equals(playing().orElse(null))) {
      stop();
    } else {
      play(emote);
    }
  }

  private void refused(Outcome outcome) {
    refusal = "No emote: " + outcome.why();
    log.warn(refusal);
  }

  private void show(Page page) {
    if (emotes.size() > BUTTONS_A_SHEET) {
      sheet = page.dropdown("emote.sheet", "Emotes", sheetLabels(), sheet);
    }
    int first = sheet * BUTTONS_A_SHEET;
    for (int i = first; i < Math.min(first + BUTTONS_A_SHEET, emotes.size()); i++) {
      if (page.button("emote." + i, emotes.get(i).label())) {
        play(emotes.get(i));
      }
    }
    if (playing().isPresent() && page.primaryButton("emote.stop", "Stop")) {
      stop();
    }
    if (!refusal.isEmpty()) {
      page.warn(refusal);
    }
  }

  private List<String> sheetLabels() {
    List<String> labels = new ArrayList<>();
    for (int first = 0; first < emotes.size(); first += BUTTONS_A_SHEET) {
      labels.add((first + 1) + " to " + Math.min(first + BUTTONS_A_SHEET, emotes.size()));
    }
    return labels;
  }
}
