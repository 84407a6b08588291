import java.util.*;
import org.json.*;

public class OrgJson {
  enum Stance {
    GOOFY
  }

  record Spot(String name) {}

  public static void main(String[] args) {
    // The library reads such objects by reflection, so it must be seen never to get them.
    Map<String, List<Spot>> spots = new HashMap<>();
    spots.computeIfAbsent("near", key -> new ArrayList<>()).add(new Spot("Pier"));
    System.out.println(spots + " " + List.of(new Spot("Bank")));

    JSONObject spot =
        new JSONObject(
            "{\"name\": \"Pi\\u00e9r </\", \"at\": [1, 2.50, -3e2, 12345678901], lit: null, a: {}}");
    System.out.println(spot + " " + new TreeSet<>(spot.keySet()) + " " + spot.isNull("lit"));
    JSONArray at = spot.getJSONArray("at");
    System.out.println(at.getInt(0) + " " + at.getDouble(1) + " " + at.getLong(3) + at.toList());
    System.out.println(spot.optString("none", "-") + spot.optInt("name", 7) + spot.toMap());
    for (Object item : at) {
      System.out.println(item.getClass().getName());
    }

    JSONObject run = new JSONObject().put("score", 12).put("time", 0.1).put("clean", true);
    run.put("stance", Stance.GOOFY).put("none", JSONObject.NULL).append("tricks", "ollie");
    run.put("list", List.of(1, "two", List.of(3.5))).put("map", Map.of("gap", 2L));
    run.put("array", new JSONArray(new int[] {4, 5}).put(new JSONObject().put("deep", "\n")));
    run.increment("score").remove("clean");
    System.out.println(run.toString(2));
    System.out.println(run.similar(new JSONObject(run.toString())) + " " + at.join("|"));
    System.out.println(new JSONStringer().object().key("a").value(1.0).endObject());

    for (String text : List.of("{\"a\": 1,\n \"a\": 2}", "{\"a\" 1}", "{\"b\": \"x\"}", "{}")) {
      try {
        System.out.println(new JSONObject(text).getInt("b"));
      } catch (JSONException e) {
        System.out.println(e.getMessage());
      }
    }
  }
}
