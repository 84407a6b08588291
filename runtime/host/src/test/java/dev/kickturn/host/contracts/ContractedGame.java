package dev.kickturn.host.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kickturn.Vector;
import dev.kickturn.internal.link.Callback;
import dev.kickturn.internal.link.GameObject;
import dev.kickturn.internal.link.Link;
import dev.kickturn.internal.link.Raw;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A game that is made of contracts alone. It fails when it is given, or asked for, what they lack.
 * Each round answers with another of the words and alternatives that a contract allows.
 */
final class ContractedGame implements Link {
  /** The test's text, which may stand for any word. */
  static final String ANY_TEXT = "any text";

  static final int ROUNDS = 32;

  private final Map<String, JsonNode> entries = new HashMap<>();
  private int round;

  void add(JsonNode contract) {
    contract.path("calls").forEach(call -> entries.put(call.get("name").asText(), call));
    contract
        .path("events")
        .forEach(event -> entries.put("on " + event.get("name").asText(), event));
    contract
        .path("objects")
        .properties()
        .forEach(
            object ->
                object
                    .getValue()
                    .forEach(
                        it -> entries.put(object.getKey() + ":" + it.get("name").asText(), it)));
  }

  void setRound(int round) {
    this.round = round;
  }

  @Override
  public boolean has(String path) {
    return entry(path) != null;
  }

  @Override
  public Object constant(String path) {
    return samples(entry(path).get("gives")).get(0);
  }

  @Override
  public List<Object> call(String path, Object... arguments) {
    if (path.equals("on")) {
      ((Callback) arguments[1]).call(samples(entry("on " + arguments[0]).get("gives")));
      return List.of();
    }
    JsonNode takes = entry(path).get("takes");
    assertThat(arguments).as(path).hasSizeLessThanOrEqualTo(takes.size());
    for (int i = 0; i < takes.size(); i++) {
      Object given = i < arguments.length ? arguments[i] : null;
      assertThat(fits(takes.get(i), given))
          .as("%s takes %s, not %s", path, takes.get(i), given)
          .isTrue();
    }
    return samples(entry(path).get("gives"));
  }

  private JsonNode entry(String name) {
    assertThat(entries.keySet()).as("the names that have a contract").contains(name);
    return entries.get(name);
  }

  private boolean fits(JsonNode shape, Object value) {
    JsonNode of = shape.path("of");
    return switch (kind(shape)) {
      case "any" -> value != null;
      case "optional" -> value == null || fits(of.get(0), value);
      case "either" -> of.valueStream().anyMatch(choice -> fits(choice, value));
      case "words" ->
          ANY_TEXT.equals(value) || of.valueStream().anyMatch(it -> it.asText().equals(value));
      case "quaternion" -> value instanceof List<?> list && list.size() == 4;
      case "list" ->
          value instanceof List<?> list && list.stream().allMatch(it -> fits(of.get(0), it));
      case "map" ->
          value instanceof Map<?, ?> map
              && map.entrySet().stream()
                  .allMatch(it -> fits(of.get(0), it.getKey()) && fits(of.get(1), it.getValue()));
      case "table" ->
          value instanceof Map<?, ?> map
              && map.keySet().stream().allMatch(key -> shape.get("fields").has(key.toString()))
              && shape
                  .get("fields")
                  .propertyStream()
                  .allMatch(it -> fits(it.getValue(), map.get(it.getKey())));
      case "callback" -> {
        ((Callback) value).call(samples(of));
        yield true;
      }
      default -> Raw.typeOf(value).equals(kind(shape));
    };
  }

  private List<Object> samples(JsonNode shapes) {
    return shapes.valueStream().map(this::sample).toList();
  }

  private Object sample(JsonNode shape) {
    JsonNode of = shape.path("of");
    return switch (kind(shape)) {
      case "optional" -> round == ROUNDS - 1 ? null : sample(of.get(0));
      case "either" -> sample(of.get(round % of.size()));
      case "words" -> of.get(round % of.size()).asText();
      case "quaternion" -> List.of(0.0, 0.0, 0.0, 1.0);
      case "list" -> samples(of);
      case "map" -> Map.of(sample(of.get(0)), sample(of.get(1)));
      case "table" -> new StrictTable(shape.get("fields"));
      case "object" -> new ContractedObject(shape.get("name").asText());
      case "boolean" -> round % 2 == 0;
      case "false" -> false;
      case "number" -> 1.0;
      case "vector" -> new Vector(1, 2, 3);
      case "buffer" -> new byte[40];
      default -> "text";
    };
  }

  private static String kind(JsonNode shape) {
    return shape.isTextual() ? shape.asText() : shape.get("kind").asText();
  }

  /** In the game a misspelt field is nil, which nobody would notice. */
  private final class StrictTable extends HashMap<Object, Object> {
    private final JsonNode fields;

    StrictTable(JsonNode fields) {
      this.fields = fields;
    }

    @Override
    public Object get(Object key) {
      assertThat(fields.fieldNames()).toIterable().contains(key.toString());
      return sample(fields.get(key.toString()));
    }
  }

  private final class ContractedObject implements GameObject {
    private final String name;

    ContractedObject(String name) {
      this.name = name;
    }

    @Override
    public Set<String> methods() {
      return Set.of();
    }

    @Override
    public List<Object> invoke(String method, List<Object> arguments) {
      return call(name + ":" + method, arguments.toArray());
    }
  }
}
