import com.eclipsesource.json.*;
import java.io.*;

public class MinimalJson {
  public static void main(String[] args) throws IOException {
    JsonObject spot = Json.parse("{\"name\": \"Pier\\n\", \"at\": [1, 2.5]}").asObject();
    spot.add("best", 12).set("name", "Bank");
    System.out.println(spot + " " + spot.names() + spot.get("at").asArray().get(1).asFloat());
    System.out.println(spot.toString(WriterConfig.PRETTY_PRINT));
    try {
      Json.parse("{\n  1");
    } catch (ParseException e) {
      System.out.println(e.getMessage());
    }

    JsonArray items = Json.array(1, 2).add(0.1).add(1L << 40).add(true).add(Json.NULL);
    items.add(Json.object().add("é\u2028", Json.array("a", "\"")).merge(spot)).remove(0);
    StringWriter text = new StringWriter();
    items.writeTo(text, PrettyPrint.singleLine());
    System.out.println(text + " " + items.equals(Json.parse(new StringReader(text.toString()))));
    for (JsonObject.Member member : items.get(5).asObject().remove("at")) {
      System.out.println(member.getName() + member.getValue().isString());
    }
    System.out.println(
        spot.getInt("none", -1) + spot.getString("name", "") + items.get(2).asLong());
    try {
      items.get(3).asInt();
    } catch (UnsupportedOperationException e) {
      System.out.println(e.getMessage());
    }
  }
}
