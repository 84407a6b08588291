package dev.kickturn.builds;

import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** An XML file of the checkout. */
record Xml(Document document) {
  static Xml at(String path) throws Exception {
    return new Xml(
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(Checkout.ROOT.resolve(path).toFile()));
  }

  /** The text of each node that an XPath finds. */
  List<String> select(String path) throws Exception {
    var nodes =
        (NodeList)
            XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(path, document, XPathConstants.NODESET);
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < nodes.getLength(); i++) {
      texts.add(nodes.item(i).getTextContent());
    }
    return texts;
  }
}
