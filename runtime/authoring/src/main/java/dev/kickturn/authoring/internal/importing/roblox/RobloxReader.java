package dev.kickturn.authoring.internal.importing.roblox;

import dev.kickturn.authoring.internal.importing.take.AnimationChoice;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Asset;
import dev.kickturn.engine.Ending;
import dev.kickturn.engine.Keyframes;
import dev.kickturn.engine.Mixer;
import dev.kickturn.engine.Rig;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Track;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.rbxmx.Rbxmx;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a Roblox keyframe sequence on one of the two standard bodies, since the file has no rest
 * pose. Both stand with their arms down, facing -Z with their right at +X, and are measured in
 * studs.
 */
public final class RobloxReader {
  private static final String ROOT = "HumanoidRootPart";

  /** R6's waist and neck have X to the left, Y to the back and Z up. */
  private static final Rotation R6_TRUNK = Rotation.about(new Vector3(0, 1, 1), Math.PI);

  /**
   * A joint of a body, named after the part that it moves.
   *
   * @param offset from its parent's joint
   * @param axes the turn of the frame that its poses are given in
   */
  private record Part(String parent, String name, Vector3 offset, Rotation axes) {
    Part(String parent, String name, double x, double y) {
      this(parent, name, new Vector3(x, y, 0), Rotation.IDENTITY);
    }

    /** A sequence may start at any part, which then has no parent in it. */
    Keyframes.Link linkAmong(List<Keyframes.Link> keyed) {
      Keyframes.Link whole = new Keyframes.Link(parent, name);
      Keyframes.Link atTop = new Keyframes.Link("", name);
      return !keyed.contains(whole) && keyed.contains(atTop) ? atTop : whole;
    }

    Transform posed(Transform pose) {
      return Transform.of(axes, offset)
          .compose(pose)
          .compose(Transform.of(axes.inverse(), Vector3.ZERO));
    }
  }

  private RobloxReader() {}

  public static Take read(Path file, @Nullable String animation, Notes notes) {
    List<Asset> assets = assets(file, notes);
    AnimationChoice choice =
        AnimationChoice.among(assets.stream().map(Asset::name).toList(), animation, notes);
    Asset asset = assets.get(choice.index());
    List<Keyframes.Link> keyed = ((Keyframes) asset.content()).links();
    boolean classic = strays(keyed, r6()).size() < strays(keyed, r15()).size();
    List<Part> body = classic ? r6() : r15();
    List<String> strays = strays(keyed, body);
    if (body.stream().map(part -> part.linkAmong(keyed)).noneMatch(keyed::contains)) {
      throw notes.fault(
          "it poses no part of an R6 or R15 body, and holds no rest pose for any other"
              + (strays.isEmpty() ? "" : ". It poses " + Notes.list(strays) + "."));
    }
    String kind = classic ? "R6" : "R15";
    notes.report("source", "Roblox " + kind + ", animation " + Text.quote(choice.name()));
    if (!strays.isEmpty()) {
      notes.report("not in " + kind, Notes.list(strays));
    }
    return new Take(
        skeleton(body),
        asset.content().duration(),
        Double.POSITIVE_INFINITY,
        true,
        play(asset, body, keyed));
  }

  public static List<String> animations(Path file, Notes notes) {
    return assets(file, notes).stream().map(Asset::name).toList();
  }

  private static List<Asset> assets(Path file, Notes notes) {
    return Rbxmx.read(notes.name(), InputFiles.read(notes.name(), file, Rbxmx.FILE_BYTES));
  }

  private static Take.Joints play(Asset asset, List<Part> body, List<Keyframes.Link> keyed) {
    Mixer mixer =
        new Mixer(
            Rig.of(
                body.stream()
                    .map(part -> new Rig.Joint(part.linkAmong(keyed).parent(), part.name()))
                    .toList()));
    Track track = mixer.load(asset.withEnding(Ending.HOLD));
    track.play(0, 1, 0);
    return (joint, seconds) -> {
      track.seek(seconds);
      mixer.step(0);
      return body.get(joint).posed(mixer.pose().get(joint));
    };
  }

  private static List<String> strays(List<Keyframes.Link> keyed, List<Part> body) {
    List<Keyframes.Link> known = body.stream().map(part -> part.linkAmong(keyed)).toList();
    return keyed.stream()
        .filter(link -> !known.contains(link) && !link.child().equals(ROOT))
        .map(Keyframes.Link::child)
        .toList();
  }

  private static Skeleton skeleton(List<Part> body) {
    List<String> names = body.stream().map(Part::name).toList();
    return new Skeleton(
        body.stream()
            .map(
                part ->
                    new Skeleton.Joint(
                        part.name(), names.indexOf(part.parent()), part.posed(Transform.IDENTITY)))
            .toList());
  }

  /** Its limbs do not bend. They get elbows and knees here, which give them a direction. */
  private static List<Part> r6() {
    List<Part> parts = new ArrayList<>();
    parts.add(new Part(ROOT, "Torso", new Vector3(0, 3, 0), R6_TRUNK));
    parts.add(new Part("Torso", "Head", Vector3.Y, R6_TRUNK));
    for (int sign : new int[] {-1, 1}) {
      String side = sign < 0 ? "Left " : "Right ";
      Rotation outwards = Rotation.about(Vector3.Y, sign * Math.PI / 2);
      parts.add(new Part("Torso", side + "Arm", new Vector3(sign, 0.5, 0), outwards));
      parts.add(new Part(side + "Arm", side + "Elbow", 0, -0.75));
      parts.add(new Part(side + "Elbow", side + "Wrist", 0, -0.75));
      parts.add(new Part("Torso", side + "Leg", new Vector3(sign, -1, 0), outwards));
      parts.add(new Part(side + "Leg", side + "Knee", 0, -1));
      parts.add(new Part(side + "Knee", side + "Ankle", 0, -1));
    }
    return parts;
  }

  /** Avatars differ in their proportions, so these are round figures. */
  private static List<Part> r15() {
    List<Part> parts = new ArrayList<>();
    parts.add(new Part(ROOT, "LowerTorso", 0, 2.2));
    parts.add(new Part("LowerTorso", "UpperTorso", 0, 0.4));
    parts.add(new Part("UpperTorso", "Head", 0, 1.6));
    for (int sign : new int[] {-1, 1}) {
      String side = sign < 0 ? "Left" : "Right";
      parts.add(new Part("UpperTorso", side + "UpperArm", sign, 1.35));
      parts.add(new Part(side + "UpperArm", side + "LowerArm", 0, -0.75));
      parts.add(new Part(side + "LowerArm", side + "Hand", 0, -0.75));
      parts.add(new Part("LowerTorso", side + "UpperLeg", sign * 0.5, -0.2));
      parts.add(new Part(side + "UpperLeg", side + "LowerLeg", 0, -0.85));
      parts.add(new Part(side + "LowerLeg", side + "Foot", 0, -0.9));
    }
    return parts;
  }
}
