package dev.kickturn.processor.internal.diagnostics;

import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.NOTE;
import static javax.tools.Diagnostic.Kind.WARNING;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;

/**
 * The catalogue of diagnostics. Several messages may share a tag. Authors search for tags and name
 * them in {@code @SuppressWarnings}, so a tag never changes; {@code docs/diagnostics.md} has each.
 */
public enum Message {
  MISSING_PACKAGE(
      ERROR,
      "MissingOption",
      "The option kickturn.package is not set. Inherit from kickturn-parent, or pass"
          + " -Akickturn.package=com.example to javac. In Maven, annotated classes belong in"
          + " src/main, not src/test."),
  BAD_PACKAGE(
      ERROR, "BadOption", "kickturn.package is %s, which is not a package name like com.example."),
  BAD_OPTION_PATH(ERROR, "BadOption", "%s is not a path on this system: %s."),
  BAD_PROJECT_FILE(ERROR, "BadOption", "kickturn.project names %s, which cannot be read: %s."),
  NOT_A_WARNING(ERROR, "BadOption", "kickturn.suppress has %s, which is no warning's tag.%s"),
  BAD_IDENTITY(ERROR, "BadIdentity", "%s"),

  NO_ANNOTATED_CLASS(
      ERROR,
      "NoAnnotatedClass",
      "No class has a Kickturn annotation, so the plugin would do nothing. Put @ReplacesTrick on a"
          + " class, or a handler annotation such as @OnLoad on a method. A library may have no clips."),
  NO_ANNOTATED_KOTLIN(
      ERROR,
      "NoAnnotatedClass",
      "No class has a Kickturn annotation, so the plugin would do nothing. Put @ReplacesTrick on a"
          + " class, or a handler annotation such as @OnLoad on a function. If you have, import the"
          + " annotation, or rename the function: kapt hides one whose name Java does not allow,"
          + " such as `big air` or switch."),
  LATE_CLASS(
      ERROR,
      "LateClass",
      "Another processor generated %s after the plugin's entry class was written. Generate it in an"
          + " earlier round, or move its annotations to a class of your own."),
  DROPPED_CLASS(
      WARNING,
      "DroppedClass",
      "%s was part of the plugin and is still in the output folder, but is left out now because it"
          + " is neither compiled nor on the class path. To keep it, put the output folder on the"
          + " class path; if it is gone, delete its class file."),
  UNREADABLE_MANIFEST(
      WARNING,
      "DroppedClass",
      "The earlier plugin.yaml cannot be read (%s), so the plugin has only the classes of this"
          + " compile. Rebuild the whole module."),
  UNRESOLVED(NOTE, "Unresolved", "No plugin was written, because %s uses an unknown name."),
  NAME_TAKEN(
      ERROR,
      "CannotWrite",
      "Kickturn generates %s, but this compile has that class already. Rename yours; if it is from"
          + " an earlier build, leave it out of the sources."),
  CANNOT_WRITE(ERROR, "CannotWrite", "%s cannot be written: %s."),

  INVALID_CLIP(ERROR, "InvalidClip", "%s: %s."),
  BAD_CLIP_PATH(ERROR, "BadClipPath", "%s"),
  SAME_FILE_ON_WINDOWS(
      ERROR,
      "ClipNameClash",
      "%s and %s differ only in letter case, so they are one file to the game. Rename one."),
  SAME_CONSTANT(ERROR, "ClipNameClash", "%s and %s would both be %s. Rename one."),
  UNKNOWN_CLIP(ERROR, "UnknownClip", "There is no %s in %s.%s"),
  CLIP_IN_OTHER_CASE(
      ERROR, "UnknownClip", "There is no %s in %s, but there is %s. The letter case must match."),
  NO_CLIP_FOLDER(
      ERROR, "UnknownClip", "There is no %s, because the option kickturn.clips names no folder."),
  NO_BODY_JOINT(
      WARNING,
      "NoBodyJoint",
      "%s has %s, so it does not move the skater: the game writes only joint %s, the hips, and"
          + " those after it."),
  ZERO_LENGTH_BONES(
      WARNING,
      "ZeroLengthBones",
      "%s would collapse the skater: it gives no length to %s. A clip's positions replace the"
          + " game's, so it must hold each bone's offset."),
  SIMULATOR_ONLY(
      WARNING,
      "SimulatorOnly",
      "In the game, %s would deform the skater: a clip without a rig overwrites his fingers, face and"
          + " helper joints. Use a layer instead, or record a rig with mvn kickturn:deploy-check."),
  INVALID_LAYER(ERROR, "InvalidLayer", "%s: %s."),
  UNKNOWN_LAYER(ERROR, "UnknownLayer", "There is no layer %s in %s.%s"),
  LAYER_FOR_CLIP(
      ERROR,
      "UnknownClip",
      "%s is a layer, not a clip. Lay it over a trick with @StylesTrick, or play it on the Animator."),
  STYLE_MOVES_FEET(
      WARNING,
      "StyleMovesFeet",
      "%s turns %s, and nothing puts the feet back on the board. Give its recipe `mask: Spine`."),
  LAYER_MEMORY(
      WARNING,
      "LayerMemory",
      "The layers have %s together. A layer that has played stays in the plugin's heap of 64 MiB, so trim some, or lower their rate."),
  NO_TWIN(
      ERROR,
      "NoTwin",
      "%s has a takeoff mark, so @MirrorsTricks needs its twin. There can be none: %s"),
  STUDIO_EDITS(WARNING, "StudioEdits", "%s: %s"),
  NEWER_FORMAT(
      WARNING,
      "NewerFormat",
      "%s has a rotation-only mask, which older builds of the game refuse. Save it without the mask"
          + " to support them."),

  BAD_TRICK_NAME(ERROR, "BadTrickName", "%s"),
  UNKNOWN_TRICK(
      WARNING,
      "UnknownTrick",
      "The game is not known to call any trick %s, so this clip may never play. %s"),
  BAD_SPEED(ERROR, "BadSpeed", "The %s."),
  NO_TAKEOFF(
      ERROR,
      "NoTakeoff",
      "%s has no takeoff mark, so it would never play in the air. Mark the time at which it leaves"
          + " the ground."),
  DUPLICATE_REPLACEMENT(
      ERROR,
      "DuplicateReplacement",
      "%s at Pop.%s is %s already, by %s on %s. Remove one, or give it another pop."),
  SHADOWED_REPLACEMENT(
      WARNING,
      "ShadowedReplacement",
      "%s has clips for low, mid and high pops, so this one for any pop plays only when no pop is"
          + " measured, as when rolling off a ledge."),
  TOO_MANY_REPLACEMENTS(
      ERROR,
      "TooManyReplacements",
      "The plugin has %s replacements; the game allows %s. Each trick and pop counts, so use"
          + " Pop.ANY where one clip will do."),

  UNNAMED_SEQUENCE(
      ERROR, "BadSequenceName", "A sequence cannot be named \"\". Use a name such as \"stand\"."),
  DUPLICATE_SEQUENCE(
      ERROR,
      "DuplicateSequence",
      "The sequence %s is declared already, on %s. Rename or remove one."),
  UNUSED_SEQUENCE(
      WARNING,
      "UnusedSequence",
      "No rule proposes %s, and the plugin has no hook, so this clip would never play. %s"),
  BAD_HOOK(
      ERROR,
      "BadHook",
      "The hook %s returns %s. Let it return nothing, and call choose on its Cue."),
  NO_STATES(
      ERROR,
      "NoStates",
      "%s has no enum constants, so it declares no state. Put @AnimationStates on an enum with a"
          + " constant for each."),
  DUPLICATE_STATE(ERROR, "DuplicateState", "The state %s is declared already, by %s. Rename one."),
  MISSING_STATE_CLIP(
      ERROR,
      "MissingStateClip",
      "The state %s has no clip. Add %s, or give @AnimationStates the folder that has it.%s"),

  REPLACEMENTS_OVER_BUDGET(
      ERROR,
      "MemoryBudget",
      "The game would refuse %s: the replacements' clips need %s as poses, and a plugin may hold"
          + " %s. Shorten them, or use fewer frames a second."),
  CLIPS_OVER_BUDGET(
      WARNING,
      "ClipMemory",
      "All clips together need %s as poses, and a plugin may hold %s. Call Animation.forget on"
          + " those that have played, or shorten them."),
  NO_ROOM_TO_RECORD(
      WARNING,
      "RecordingRoom",
      "All clips together take %s of the plugin's %s as poses, and a recording needs %s free. Call"
          + " Animation.forget before recording, or shorten them."),

  BAD_COMBO(ERROR, "BadCombo", "%s"),
  BAD_ACTION(ERROR, "BadAction", "%s"),
  ACTION_CLASH(
      ERROR,
      "ActionClash",
      "The action %s is bound to %s by %s, so it cannot be %s too. Give this key another action."),
  TOO_MANY_KEYS(
      ERROR,
      "TooManyKeys",
      "The plugin has %s key actions; the game allows %s. Handlers of one combo share an action"
          + " unless they name their own."),
  BAD_COMMAND(ERROR, "BadCommand", "%s"),
  COMMAND_CLASH(ERROR, "CommandClash", "The command %s is declared already, by %s. Rename one."),
  TOO_MANY_COMMANDS(
      ERROR,
      "TooManyCommands",
      "The plugin has %s commands; the game allows %s. Let one command tell several uses apart by its arguments."),
  BAD_INTERVAL(
      ERROR,
      "BadInterval",
      "A timer cannot repeat every %s seconds. Give a finite number, %s or more."),
  TOO_MANY_TIMERS(
      ERROR,
      "TooManyTimers",
      "The plugin has %s @Every handlers; the game allows %s timers. Let one handler call several methods."),
  NOT_ONE_EVENT(
      ERROR,
      "NotOneEvent",
      "The @On handler %s has %s parameters that are events. Give it exactly one from dev.kickturn.events, such as Landing."),
  TOO_MANY_HANDLERS(
      ERROR,
      "TooManyHandlers",
      "The plugin has %s handlers for the game's %s event%s; the game allows %s. Let one handler"
          + " call several methods."),

  PRIVATE_HANDLER(
      ERROR, "BadHandler", "%s is private, so generated code cannot call it. Remove \"private\"."),
  SUSPEND_HANDLER(
      ERROR,
      "BadHandler",
      "%s is a suspend function, and the game runs no coroutines. Remove \"suspend\", and use Timers"
          + " to do things later."),
  UNSEEN_ANNOTATION(ERROR, "UnseenAnnotation", "@%s on %s would have no effect, because %s."),
  HANDLER_IN_LOCAL_CLASS(
      ERROR,
      "BadHandler",
      "@%s has no effect in a local or anonymous class. Move it to a top-level or static nested"
          + " class."),
  INHERITED_HANDLER(
      ERROR,
      "InheritedHandler",
      "%s inherits the handler %s, but handlers are not inherited, so it would never be called on"
          + " this class. Annotate a method of this class instead, or ask for %s as a parameter."),
  BAD_DECLARATION(ERROR, "BadDeclaration", "%s"),
  BAD_JSON_TYPE(ERROR, "BadJsonType", "%s"),
  AMBIGUOUS_EVENT(
      ERROR,
      "NotOneEvent",
      "%s is what %s events give, so it does not say which is meant. Give each a record of its own."),
  UNKNOWN_PERMISSION(
      WARNING,
      "UnknownPermission",
      "No known build of the game has the permission %s, and one that lacks it refuses the plugin.%s"),
  NEWER_PERMISSION(
      WARNING,
      "NewerPermission",
      "Builds before %s refuse a plugin that asks for the permission %s."),
  MISSING_PERMISSION(
      WARNING,
      "MissingPermission",
      "The game's %s needs the permission %s. Add it to this interface's @GameApi."),
  UNKNOWN_CALL(WARNING, "UnknownCall", "No known build of the game has %s. Did you mean %s?"),
  BAD_CLASS(ERROR, "BadClass", "%s cannot be part of the plugin: %s."),
  BAD_PARAMETER(ERROR, "BadParameter", "Kickturn cannot supply %s to %s: %s."),
  NO_USABLE_CONSTRUCTOR(
      ERROR,
      "BadConstructor",
      "Kickturn cannot call any constructor of %s. Add one that asks only for capabilities and"
          + " classes of this plugin."),
  AMBIGUOUS_CONSTRUCTOR(
      ERROR,
      "BadConstructor",
      "Kickturn cannot choose between %s, which have equally many parameters. Make all but one"
          + " private."),
  CONSTRUCTOR_CYCLE(
      ERROR,
      "ConstructorCycle",
      "These constructors need each other: %s. Let one class ask for the other in a handler"
          + " instead.");

  private final Diagnostic.Kind kind;
  private final String tag;
  private final String template;

  Message(Diagnostic.Kind kind, String tag, String template) {
    this.kind = kind;
    this.tag = tag;
    this.template = template;
  }

  /** The tags that can be suppressed. */
  public static List<String> warningTags() {
    return Arrays.stream(values())
        .filter(message -> message.kind == WARNING)
        .map(Message::tag)
        .distinct()
        .toList();
  }

  public Diagnostic.Kind kind() {
    return kind;
  }

  public String tag() {
    return tag;
  }

  /** The whole text, from its tag on. */
  public String text(Object... arguments) {
    return "[" + tag + "] " + String.format(Locale.ROOT, template, arguments);
  }
}
