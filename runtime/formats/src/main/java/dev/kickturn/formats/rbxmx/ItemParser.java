package dev.kickturn.formats.rbxmx;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads a model file's XML as a tree of {@link Item}s, and skips every other element. */
final class ItemParser {
  static final int DEEPEST = 200;

  // Both are above what Studio fits into a file of the largest size, and keep the heap small.
  private static final int MOST_ELEMENTS = 1_500_000;
  private static final int MOST_NAME_CHARACTERS = 1_000_000;

  private final String file;
  private final XMLStreamReader xml;

  /** Names and most values repeat in every pose. */
  private final Map<String, String> seen = new HashMap<>();

  private int elements;
  private int nameCharacters;

  private ItemParser(String file, XMLStreamReader xml) {
    this.file = file;
    this.xml = xml;
  }

  /** The root, as an item whose children are the file's. */
  static Item parse(String file, String text) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    // JDK 24 lowered these below what real files need. This class has limits of its own.
    for (String limit :
        List.of("maxElementDepth", "totalEntitySizeLimit", "maxGeneralEntitySizeLimit")) {
      factory.setProperty("jdk.xml." + limit, "0");
    }
    refuseDoctype(file, text, factory);
    try {
      return new ItemParser(file, factory.createXMLStreamReader(new StringReader(text))).document();
    } catch (XMLStreamException e) {
      int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
      String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*?Message: ", "");
      throw new InvalidInputException(file + ":" + line, "this is not well-formed XML: " + cause);
    }
  }

  /** The JDK's parser must never see one: on a broken one it crashes, or prints to the console. */
  private static void refuseDoctype(String file, String text, XMLInputFactory factory) {
    int at = text.indexOf("<!DOCTYPE");
    if (at >= 0 && !opensRoot(text.substring(0, at), factory)) {
      long line = text.chars().limit(at).filter(character -> character == '\n').count() + 1;
      throw new InvalidInputException(
          file + ":" + line, "a DOCTYPE is refused, because its entities could read other files");
    }
  }

  private static boolean opensRoot(String start, XMLInputFactory factory) {
    try {
      return factory.createXMLStreamReader(new StringReader(start)).nextTag() == START_ELEMENT;
    } catch (XMLStreamException e) {
      return false;
    }
  }

  private Item document() throws XMLStreamException {
    if (!nextChild() || !xml.getLocalName().equals("roblox")) {
      throw fault("a Roblox model starts with <roblox>, not " + Text.quote(xml.getLocalName()));
    }
    Item root = item(0);
    while (xml.hasNext()) {
      xml.next();
    }
    return root;
  }

  private Item item(int depth) throws XMLStreamException {
    checkLimits(depth);
    int line = line();
    String type = attribute("class");
    Map<String, Item.Value> properties = new HashMap<>();
    List<Item> children = new ArrayList<>();
    while (nextChild()) {
      switch (xml.getLocalName()) {
        case "Item" -> children.add(item(depth + 1));
        case "Properties" -> {
          while (nextChild()) {
            property(attribute("name"), properties, depth + 1);
          }
        }
        default -> property("", new HashMap<>(), depth + 1);
      }
    }
    return new Item(file, line, type, Map.copyOf(properties), List.copyOf(children));
  }

  private void property(String name, Map<String, Item.Value> into, int depth)
      throws XMLStreamException {
    checkLimits(depth);
    int line = line();
    StringBuilder text = new StringBuilder();
    for (int event = xml.next(); event != END_ELEMENT; event = xml.next()) {
      if (event == START_ELEMENT) {
        property(shared(name + "." + xml.getLocalName()), into, depth + 1);
      } else if (event == CHARACTERS || event == CDATA) {
        text.append(xml.getText());
      }
    }
    into.put(
        name, new Item.Value(line, text.length() > 2 ? text.toString() : shared(text.toString())));
  }

  /** Moves to the next element within this one, or to this one's end. */
  private boolean nextChild() throws XMLStreamException {
    while (true) {
      int event = xml.next();
      if (event == START_ELEMENT || event == END_ELEMENT) {
        return event == START_ELEMENT;
      }
    }
  }

  private void checkLimits(int depth) {
    if (depth > DEEPEST) {
      throw fault("elements are nested more than " + DEEPEST + " deep");
    }
    if (++elements > MOST_ELEMENTS) {
      throw fault("there are more than " + MOST_ELEMENTS + " elements");
    }
  }

  private String attribute(String name) {
    return shared(Objects.requireNonNullElse(xml.getAttributeValue(null, name), ""));
  }

  private String shared(String text) {
    String known = seen.putIfAbsent(text, text);
    if (known != null) {
      return known;
    }
    nameCharacters += text.length();
    if (nameCharacters > MOST_NAME_CHARACTERS) {
      throw fault("its different names have more than " + MOST_NAME_CHARACTERS + " characters");
    }
    return text;
  }

  private int line() {
    return xml.getLocation().getLineNumber();
  }

  private InvalidInputException fault(String what) {
    return new InvalidInputException(file + ":" + line(), what);
  }
}
