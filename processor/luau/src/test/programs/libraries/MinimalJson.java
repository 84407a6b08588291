import com.eclipsesource.json.*;

public class MinimalJson {
  public static void main(String[] args) {
    JsonObject spot = Json.parse("{\"name\": \"Pier\\n\", \"at\": [1, 2.5]}").asObject();
    spot.add("best", 12).set("name", "Bank");
    System.out.println(spot + " " + spot.names() + spot.get("at").asArray().get(1).asFloat());
    System.out.println(spot.toString(WriterConfig.PRETTY_PRINT));
    try {
      Json.parse("{\n  1");
    } catch (ParseException e) {
      System.out.println(e.getMessage());
    }
  }
}
