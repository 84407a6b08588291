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
    trees();
    streams();
  }

  static void trees() {
    JsonArray items = new JsonArray();
    items.add(true);
    items.add('c');
    items.add(1.5f);
    items.add((String) null);
    items.addAll(JsonParser.parseString("[12345678901234567890, {a: 'lenient'}]").getAsJsonArray());
    items.set(0, new JsonPrimitive("</é\u2028"));
    System.out.println(items + " " + items.remove(1) + items.contains(JsonNull.INSTANCE));
    System.out.println(items.get(3).getAsBigInteger() + " " + items.get(1).getAsBigDecimal());
    JsonObject last = items.asList().get(4).getAsJsonObject();
    last.add("b", new JsonObject());
    last.entrySet().forEach(it -> System.out.println(it + " " + it.getValue().isJsonPrimitive()));
    System.out.println(last.remove("a") + " " + last.has("a") + last.asMap() + last.hashCode());
    try {
      last.getAsJsonArray();
    } catch (IllegalStateException e) {
      System.out.println(e.getMessage());
    }
  }

  static void streams() throws IOException {
    StringWriter text = new StringWriter();
    JsonWriter out = new JsonWriter(text);
    out.setHtmlSafe(true);
    out.setSerializeNulls(false);
    out.beginArray().value("<a>").value(false).nullValue().jsonValue("[[1], {}]").value(7);
    out.beginObject().name("none").nullValue().endObject().value(1.5).endArray().close();
    System.out.println(text);

    JsonReader in = new JsonReader(new StringReader(text.toString()));
    in.setStrictness(Strictness.STRICT);
    in.beginArray();
    System.out.println(in.nextString() + in.nextBoolean() + in.peek());
    in.nextNull();
    in.skipValue();
    System.out.println(in.nextInt() + in.getPath() + JsonParser.parseReader(new StringReader("1")));
    in.skipValue();
    try {
      in.nextInt();
    } catch (NumberFormatException e) {
      System.out.println(e.getMessage() + in.hasNext());
    }
  }
}
