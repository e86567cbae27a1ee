package vsac.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds elements on a screen by what they mean. Set it up before it is used. */
public final class Selector {
  /** What an attribute must be: any of some texts, or the value of a parameter. */
  public static final class Wanted {
    private final List<String> texts;
    private final String parameter;

    private Wanted(List<String> texts, String parameter) {
      this.texts = texts;
      this.parameter = parameter;
    }

    private boolean lacksValue(Map<String, String> given) {
      return !parameter.isEmpty() && !given.containsKey(parameter);
    }

    private List<String> options(Map<String, String> given) {
      return given.containsKey(parameter) ? Literals.list(given.get(parameter)) : texts;
    }

    @Override
    public String toString() {
      return parameter.isEmpty()
          ? Json.write(texts.size() == 1 ? texts.get(0) : texts)
          : "$" + parameter;
    }
  }

  private Wanted id;
  private Wanted text;
  private Wanted desc;
  private String css;
  private Selector within;
  private Selector has;
  private Selector after;
  private Integer index;

  /** If there are any, the one for the screen's platform stands in for this selector. */
  private final Map<String, Selector> platforms = new LinkedHashMap<>();

  /** A selector that matches every element, until it is narrowed. */
  public static Selector by() {
    return new Selector();
  }

  public static Wanted anyOf(List<String> texts) {
    return new Wanted(texts, "");
  }

  /** Until the parameter has a value, the selector matches nothing. */
  public static Wanted parameter(String name) {
    return new Wanted(Collections.emptyList(), name);
  }

  public Selector id(String wanted) {
    return id(anyOf(Literals.list(wanted)));
  }

  public Selector id(Wanted wanted) {
    id = wanted;
    return this;
  }

  public Selector text(String wanted) {
    return text(anyOf(Literals.list(wanted)));
  }

  public Selector text(Wanted wanted) {
    text = wanted;
    return this;
  }

  public Selector desc(String wanted) {
    return desc(anyOf(Literals.list(wanted)));
  }

  public Selector desc(Wanted wanted) {
    desc = wanted;
    return this;
  }

  /** Only a browser can tell what this matches, so here it matches nothing. */
  public Selector css(String selector) {
    css = selector;
    return this;
  }

  public Selector within(Selector container) {
    within = container;
    return this;
  }

  public Selector has(Selector descendant) {
    has = descendant;
    return this;
  }

  public Selector after(Selector anchor) {
    after = anchor;
    return this;
  }

  public Selector index(int place) {
    index = place;
    return this;
  }

  public Selector on(String platform, Selector selector) {
    platforms.put(platform, selector);
    return this;
  }

  /** The matches in document order, among an element and its descendants. */
  public List<Node> find(Screen screen, Map<String, String> given, Node scope) {
    if (!platforms.isEmpty()) {
      Selector chosen = platforms.get(screen.platform);
      return chosen == null ? new ArrayList<>() : chosen.find(screen, given, scope);
    }
    List<Node> nodes = new ArrayList<>(css == null ? screen.subtree(scope) : Literals.list());
    if (id != null) {
      List<String> ids = id.options(given);
      nodes.removeIf(
          node ->
              !ids.contains(node.id) && !ids.contains(node.id.substring(node.id.indexOf('/') + 1)));
    }
    keepShowing(nodes, text, node -> Literals.list(node.text), given);
    keepShowing(nodes, desc, Selector::labels, given);
    Function<Selector, List<Node>> matches = other -> other.find(screen, given, scope);
    keepRelated(nodes, within, matches, node -> descendants(screen, node));
    keepRelated(nodes, has, matches, screen::ancestors);
    UnaryOperator<Node> next =
        node -> lineAfter(screen, node, given).isEmpty() ? screen.nextWithText(node) : node;
    keepRelated(nodes, after, matches, node -> Literals.list(next.apply(node)));
    if (index == null) {
      return nodes;
    }
    return index < nodes.size() ? Literals.list(nodes.get(index)) : new ArrayList<>();
  }

  /** Its {@code within} on a platform, or null. */
  public Selector container(String platform) {
    return platforms.getOrDefault(platform, this).within;
  }

  /** In a merged label, the line after the one that {@code after} names. */
  String lineAfter(Screen screen, Node node, Map<String, String> given) {
    Selector anchor = platforms.getOrDefault(screen.platform, this).after;
    Wanted label =
        anchor == null ? null : anchor.platforms.getOrDefault(screen.platform, anchor).desc;
    List<String> lines = Text.lines(node.desc);
    for (int at = 1; label != null && at < lines.size(); at++) {
      if (Literals.each(label.options(given), Text::normalise)
          .contains(Text.normalise(lines.get(at - 1)))) {
        return lines.get(at);
      }
    }
    return "";
  }

  private static List<String> labels(Node node) {
    List<String> labels = Text.lines(node.desc);
    labels.add(node.desc);
    return labels;
  }

  /** Without the conditions whose parameter has no value, so that it matches more, and not less. */
  public Selector widened(Map<String, String> given) {
    if (!lacksValue(given)) {
      return this;
    }
    UnaryOperator<Wanted> bound = each -> each == null || each.lacksValue(given) ? null : each;
    UnaryOperator<Selector> widen = each -> each == null ? null : each.widened(given);
    Selector wide = by().id(bound.apply(id)).text(bound.apply(text)).desc(bound.apply(desc));
    platforms.forEach((platform, selector) -> wide.on(platform, selector.widened(given)));
    return wide.css(css)
        .within(widen.apply(within))
        .has(widen.apply(has))
        .after(widen.apply(after));
  }

  private boolean lacksValue(Map<String, String> given) {
    return Stream.of(id, text, desc).anyMatch(each -> each != null && each.lacksValue(given))
        || Stream.concat(Stream.of(within, has, after), platforms.values().stream())
            .anyMatch(each -> each != null && each.lacksValue(given));
  }

  private static List<Node> descendants(Screen screen, Node node) {
    List<Node> subtree = screen.subtree(node);
    return subtree.subList(1, subtree.size());
  }

  private static void keepShowing(
      List<Node> nodes,
      Wanted wanted,
      Function<Node, List<String>> attribute,
      Map<String, String> given) {
    if (wanted != null) {
      List<Text> options = Literals.each(wanted.options(given), Text::normalise);
      nodes.removeIf(
          node ->
              Collections.disjoint(options, Literals.each(attribute.apply(node), Text::normalise)));
    }
  }

  private static void keepRelated(
      List<Node> nodes,
      Selector other,
      Function<Selector, List<Node>> matches,
      Function<Node, List<Node>> relatives) {
    if (other != null && !nodes.isEmpty()) {
      Set<Node> related = new HashSet<>();
      matches.apply(other).forEach(match -> related.addAll(relatives.apply(match)));
      nodes.retainAll(related);
    }
  }

  /** As app.yaml would write it. */
  @Override
  public String toString() {
    List<String> names = Literals.unpack(" id text desc css within has after index");
    List<Object> parts = Arrays.asList(id, text, desc, css, within, has, after, index);
    StringJoiner written = new StringJoiner(", ", "{", "}");
    for (int at = 0; at < names.size(); at++) {
      if (parts.get(at) != null) {
        written.add(names.get(at) + ": " + parts.get(at));
      }
    }
    platforms.forEach((platform, selector) -> written.add(platform + ": " + selector));
    return written.toString();
  }
}
