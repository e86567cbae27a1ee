package vsac.runtime;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Parses the XML that UI Automator writes of a screen. */
public final class Dump extends DefaultHandler {
  private static final int MAX_DEPTH = 400;
  private static final Pattern START = Pattern.compile("<(?:[?!]|hierarchy)");
  private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,9}");
  private static final Pattern EDITABLE =
      Pattern.compile("EditText|AutoComplete|TextField|SearchField");

  private final Deque<Node> open = new ArrayDeque<>(Literals.list(new Node()));
  private boolean finished;

  private Dump() {}

  /**
   * The screen, without the status bar and the keyboard. Status lines round the XML are ignored.
   *
   * @throws IllegalArgumentException if the text is no dump
   */
  public static Screen parse(String text) {
    Node root = tree(text);
    List<Node> windows = new ArrayList<>(root.children);
    // What a keyboard covers is missing from the dump.
    root.scrollable |= windows.removeIf(Dump::isKeyboard);
    windows.removeIf(Dump::isSystemBar);
    if (!windows.isEmpty()) {
      root.children.retainAll(windows);
    }
    return new Screen(root, "android");
  }

  /** Every keyboard has an input area, whoever made it. */
  public static boolean isKeyboard(Node window) {
    return window.owner.contains(".inputmethod.")
        || window.id.equals("android:id/inputArea")
        || window.children.stream().anyMatch(Dump::isKeyboard);
  }

  public static boolean isSystemBar(Node window) {
    return window.owner.equals("com.android.systemui");
  }

  /** An element whose children are all of the windows. */
  public static Node tree(String text) {
    Matcher start = START.matcher(text);
    // Android's parser cannot be told to refuse entities.
    if (!start.find() || text.contains("<!DOCTYPE")) {
      throw new IllegalArgumentException("this is not a UI Automator screen dump");
    }
    Dump dump = new Dump();
    try {
      InputSource xml = new InputSource(new StringReader(text.substring(start.start())));
      SAXParserFactory.newInstance().newSAXParser().parse(xml, dump);
    } catch (IOException | ParserConfigurationException | SAXException error) {
      if (!dump.finished || text.indexOf("<hierarchy") != text.lastIndexOf("<hierarchy")) {
        throw new IllegalArgumentException("bad XML: " + error.getMessage(), error);
      }
    }
    Node root = dump.open.getLast().children.get(0);
    // A keyboard is laid out as a dialog is, but puts nothing behind it.
    Node apps = new Node();
    apps.children.addAll(root.children);
    apps.children.removeIf(window -> isKeyboard(window) || isSystemBar(window));
    Layers.markHidden(apps.children.isEmpty() ? root : apps);
    Pickers.read(new Screen(root, "android"));
    return root;
  }

  @Override
  public void startElement(String uri, String local, String tag, Attributes attributes)
      throws SAXException {
    if (open.size() > MAX_DEPTH) {
      throw new SAXException("elements are nested more than " + MAX_DEPTH + " deep");
    }
    Function<String, String> value = name -> Objects.toString(attributes.getValue(name), "");
    boolean hidden =
        Stream.of("visible-to-user", "displayed", "visible").map(value).anyMatch("false"::equals);
    Node node = hidden ? new Node() : node(value);
    node.scrollable = value.apply("scrollable").equals("true");
    node.owner = value.apply("package");
    open.getFirst().children.add(node);
    open.push(node);
  }

  @Override
  public void endElement(String uri, String local, String tag) {
    open.pop();
    finished = open.size() == 1;
  }

  private static Node node(Function<String, String> value) {
    Function<String, Boolean> flag = value.andThen("true"::equals);
    Node node = new Node();
    node.id = value.apply("resource-id");
    node.text = value.apply("text");
    node.desc = value.apply("content-desc");
    // If it says that no hint shows, text that is the same as the hint was typed.
    boolean typed =
        value.apply("showing-hint").equals("false") && value.apply("hint").equals(node.text);
    node.hint = flag.apply("showing-hint") ? node.text : typed ? "" : value.apply("hint");
    node.kind = value.apply("class");
    node.editable = EDITABLE.matcher(node.kind).find();
    node.password = flag.apply("password");
    node.checked = flag.apply("checkable") || flag.apply("checked") ? flag.apply("checked") : null;
    node.selected = flag.apply("selected");
    node.enabled = !value.apply("enabled").equals("false");
    node.focused = flag.apply("focused");
    node.clickable = flag.apply("clickable") || flag.apply("long-clickable");
    Matcher layer = NUMBER.matcher(value.apply("drawing-order"));
    node.layer = layer.matches() ? Integer.parseInt(layer.group()) : 0;
    IntStream.Builder edges = IntStream.builder();
    for (Matcher number = NUMBER.matcher(value.apply("bounds")); number.find(); ) {
      edges.add(Integer.parseInt(number.group()));
    }
    int[] bounds = edges.build().toArray();
    node.bounds = bounds.length == 4 ? bounds : null;
    // A long bar more often shows a share, such as steps done or storage used.
    boolean bar = node.bounds != null && bounds[2] - bounds[0] > 3L * (bounds[3] - bounds[1]);
    node.busy = node.kind.matches(".*Progress(Bar|Indicator).*") && !bar && node.text.isEmpty();
    return node;
  }
}
