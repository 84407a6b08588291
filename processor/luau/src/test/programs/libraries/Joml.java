import org.joml.*;

/** Sines may differ in their last digit, so doubles that come from them are shown as floats. */
public class Joml {
  public static void main(String[] args) {
    floats();
    doubles();
  }

  static void floats() {
    Vector3f at = new Vector3f(1, 2, 3).add(1, 1, 1).cross(0.1f, -4, 2).normalize().mul(7);
    System.out.println(at + " " + at.x + " " + at.length() + " " + at.angle(new Vector3f(1, 0, 0)));
    System.out.println(at.hashCode() + " " + at.equals(new Vector3f(at).lerp(at, 0.5f), 1e-6f));
    System.out.println(new Vector2f(3, 4).perpendicular() + " " + new Vector3i(1, 2, 3).negate());

    Quaternionf turn = new Quaternionf().rotateY(0.7f).rotateAxis(1.2f, at);
    turn.slerp(new Quaternionf().rotationTo(0, 1, 0, 1, 0, 0), 0.3f);
    System.out.println(turn + " " + turn.w + " " + turn.getEulerAnglesXYZ(new Vector3f()).y);
    System.out.println(turn.transform(new Vector3f(0, 0, 1)).z + " " + new AxisAngle4f(turn));

    Matrix4f view =
        new Matrix4f().perspective(1, 1.5f, 0.1f, 100).lookAt(1, 2, 3, 0, 0, 0, 0, 1, 0);
    view.translate(at).rotate(turn).scale(2);
    System.out.println(view + " " + view.determinant() + " " + view.transform(new Vector4f(at, 1)));
    System.out.println(java.util.Arrays.toString(view.invert().get(new float[16])));
    System.out.println(new Matrix3f().rotation(turn).transpose().getRow(1, at).y);
    System.out.println(new Matrix4x3f().translation(1, 2, 3).invert().transformPosition(at).x);
    System.out.println(new Vector3f(Float.NaN, -0f, 1 / 0f));
  }

  static void doubles() {
    Vector3d at = new Vector3d(1, 2, 3).sub(0.1, 5, 1).cross(1, 1, 0).normalize().fma(2, unit());
    System.out.println(at + " " + at.x + " " + at.distance(unit()) + " " + at.hashCode());
    System.out.println(new Vector2d(3, 4).normalize().y + " " + new Vector4d(at, 2).normalize3());

    Quaterniond turn = new Quaterniond(1, 2, 3, 4).normalize().mul(new Quaterniond(0, 1, 0, 0));
    System.out.println(turn.invert().transform(unit()).x + " " + turn);
    turn.rotateXYZ(0.1, 0.2, 0.3).slerp(new Quaterniond(), 0.25);
    System.out.println(turn + " " + (float) turn.angle());

    Matrix4d place = new Matrix4d().translationRotateScale(at, turn, new Vector3d(1, 2, 3));
    place.mul(new Matrix4d().ortho(-1, 2, -3, 4, 1, 9)).invert();
    System.out.println(place + " " + (float) place.transformPosition(at).z);
    System.out.println(new Matrix3d(1, 2, 3, 0, 1, 4, 5, 6, 0.5).invert().m21);
  }

  static Vector3d unit() {
    return new Vector3d(0, 0, 1);
  }
}
