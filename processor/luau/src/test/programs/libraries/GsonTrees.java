import com.google.gson.*;
import com.google.gson.stream.*;
import java.io.*;

public class GsonTrees {
  public static void main(String[] args) throws IOException {
    JsonObject spot =
        JsonParser.parseString("{\"name\": \"Pi\\u00e9r\", \"at\": [1, 2.5, -3e2], \"lit\": null}")
            .getAsJsonObject();
    spot.addProperty("best", 12);
    System.out.println(spot + " " + spot.keySet() + " " + spot.equals(spot.deepCopy()));
    System.out.println(
        spot.getAsJsonArray("at").get(2).getAsDouble() + spot.get("best").getAsInt());
    try {
      JsonParser.parseString("[1, 2");
    } catch (JsonSyntaxException e) {
      System.out.println(e.getMessage());
    }

    StringWriter text = new StringWriter();
    try (JsonWriter out = new JsonWriter(text)) {
      out.setIndent(" ");
      out.beginObject().name("a\"b").value(0.1).name("big").value(1L << 40).endObject();
    }
    System.out.println(text);
    try (JsonReader in = new JsonReader(new StringReader(text.toString()))) {
      in.beginObject();
      System.out.println(
          in.nextName() + in.nextDouble() + in.nextName() + in.peek() + in.nextLong());
    }
  }
}
