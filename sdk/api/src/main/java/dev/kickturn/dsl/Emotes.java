package dev.kickturn.dsl;

import dev.kickturn.Clip;
import dev.kickturn.Input;
import dev.kickturn.Log;
import dev.kickturn.Menu;
import dev.kickturn.Outcome;
import dev.kickturn.Page;
import dev.kickturn.PlayOptions;
import dev.kickturn.internal.Helper;
import dev.kickturn.internal.Labels;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.PacedPlayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Clips that the player starts from the menu page or with keys. Needs {@code skater.animation},
 * {@code menu} and {@code input}.
 *
 * <pre>{@code
 * emotes.addAll(Clips.Emotes.all()).keys("Alt+1", "Alt+2", "Alt+3");
 * emotes.add(Clips.Emotes.DANCE).options(PlayOptions.DEFAULT.withLoop(true));
 * }</pre>
 *
 * <p>However fast the player presses, it keeps within the game's four calls a second: an emote that
 * comes too soon waits a moment, and the latest wins. The page shows why the game refused one. The
 * widget ids that start with {@code emote} are taken.
 */
@Helper
public final class Emotes {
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

  /** Generated code calls this. */
  public Emotes(PacedPlayer player, Menu menu, Input input, Log log) {
    this.menu = menu;
    this.input = input;
    this.log = log;
    this.player = player;
  }

  /** Adds a clip, or finds the emote that has it already. */
  public Emote add(Clip clip) {
    for (Emote emote : emotes) {
      if (emote.clip().name().equals(clip.name())) {
        return emote;
      }
    }
    if (emotes.isEmpty()) {
      menu.section(this::show);
    }
    emotes.add(new Emote(this, clip));
    return emotes.get(emotes.size() - 1);
  }

  /** Adds a folder of clips, such as {@code Clips.Emotes.all()}. */
  public Emotes addAll(List<? extends Clip> clips) {
    clips.forEach(this::add);
    return this;
  }

  /** Gives these combinations to the emotes in their order, as far as both go. */
  public Emotes keys(String... combos) {
    for (int i = 0; i < Math.min(combos.length, emotes.size()); i++) {
      emotes.get(i).key(combos[i]);
    }
    return this;
  }

  /** Multiplies every emote's speed by a slider's value, or any other, within 0.1 to 4. */
  public Emotes speed(Supplier<Double> factor) {
    speed = factor;
    return this;
  }

  /** The emotes, in the order added. */
  public List<Emote> all() {
    return Collections.unmodifiableList(emotes);
  }

  /** Plays an emote from its start, now or within a quarter of a second. */
  public void play(Emote emote) {
    PlayOptions options = emote.options();
    double wanted = Limits.nearestSpeed(options.speed() * speed.get());
    refusal = "";
    if (latest != null && player.isPlaying(latest.request())) {
      before = latest;
    }
    latest = new Asked(emote, player.play(emote.clip(), options.withSpeed(wanted), this::refused));
  }

  /** The emote that plays or is about to. */
  public Optional<Emote> playing() {
    Asked on = on();
    return on == null ? Optional.empty() : Optional.of(on.emote());
  }

  /** Stops the emote, if one plays. */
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
