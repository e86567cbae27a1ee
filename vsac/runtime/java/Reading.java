package vsac.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a screen shows of a predicate, before any of it is parsed or remembered. */
public final class Reading {
  /** A pattern is not tried on longer text, which bounds how long it can backtrack. */
  private static final int MAX_PATTERN_TEXT = 500;

  /** A phone shows the letter that was typed last for a moment. */
  private static final Pattern MASKED = Pattern.compile("[\u2022\u25cf\u00b7*]+|[\u2022\u25cf]+.");

  /** A control that brings in more rows, by its normalised text. */
  public static final Pattern MORE_TEXT =
      Pattern.compile(
          "[^a-z0-9]*((show|load|see|view|display) ([0-9]+ )?(more|all|older|earlier).{0,30}"
              + "|(and )?[+]? ?[0-9]+ more.{0,20}|more( items| results)?|next page|older( [a-z]+)?"
              + "|mehr (anzeigen|laden)|(voir|afficher|charger) plus.{0,20}"
              + "|weitere.{0,20}(anzeigen|laden)|alle anzeigen|tout (voir|afficher)|visa fler|(ve"
              + "r|mostrar|carregar) (mais|todos?|tudo).{0,20}|(toon|laad) meer|meer (laden|tonen"
              + ")|(mostra|carica|vedi) (altr.|di pi\u00f9|tutt.).{0,20}|poka\u017c wi\u0119cej|"
              + "\u043f\u043e\u043a\u0430\u0437\u0430\u0442\u044c (\u0435\u0449\u0451|\u0435"
              + "\u0449\u0435|\u0431\u043e\u043b\u044c\u0448\u0435|\u0432\u0441\u0435).{0,20}|"
              + "\u3082\u3063\u3068(\u898b\u308b|\u8868\u793a)|\u3055\u3089\u306b(\u8868\u793a|"
              + "\u8aad\u307f\u8fbc\u3080)|(\u52a0\u8f7d|\u67e5\u770b|\u663e\u793a|\u8f09\u5165|"
              + "\u986f\u793a)\u66f4\u591a|\ub354 ?\ubcf4\uae30|[+] ?[0-9]+ (items?|others?)|(sho"
              + "w|load|see|view) (the )?(next|other|remaining|rest|full|everything).{0,30}|and ["
              + "0-9]+ others?"
              + "|(ver|mostrar|cargar) m\u00e1s.{0,20})[^a-z0-9]*");

  private static final Pattern UNFINISHED =
      Pattern.compile("loading|retry|try again|[0-9] of [0-9]|^next$");

  private static final String COVERED =
      "it is behind a dialog or another page; if it holds there, list that screen under keep";

  /** What an element gives that a person would not take for the value, and why. */
  static final class Doubt {
    final Object raw;
    final String cause;

    Doubt(Object raw, String cause) {
      this.raw = raw;
      this.cause = cause;
    }
  }

  final Predicate predicate;
  final Screen screen;
  private final Map<String, String> parameters;

  Reading(Screen screen, Predicate predicate, Map<String, String> parameters) {
    this.screen = screen;
    this.predicate = predicate;
    this.parameters = parameters;
  }

  boolean isPage() {
    if (!predicate.on.isEmpty()) {
      return predicate.on.stream().anyMatch(this::shows);
    }
    return predicate.rows != null
        ? shows(predicate.rows) || predicate.empty.stream().anyMatch(this::shows)
        : predicate.reads.values().stream().anyMatch(variable -> shows(variable.read));
  }

  boolean isKept() {
    return predicate.keep.stream().anyMatch(this::shows);
  }

  /** The element of each instance: its row, or else the whole screen. */
  List<Node> instances() {
    if (predicate.rows == null) {
      return Literals.list(screen.root);
    }
    List<Node> rows = predicate.rows.find(screen, parameters, screen.root);
    // Matches may nest. Neither a wrapper inside a row nor a container round several is a row.
    Set<Node> matched = new HashSet<>(rows);
    Function<Node, List<Node>> outer =
        row ->
            screen.ancestors(row).stream().filter(matched::contains).collect(Collectors.toList());
    rows.removeIf(row -> !outer.apply(row).isEmpty() && wraps(row, outer.apply(row).get(0)));
    Map<Node, Set<Node>> ownCells = new HashMap<>();
    for (Node row : rows) {
      for (Node container : outer.apply(row)) {
        ownCells.computeIfAbsent(container, this::cells).removeAll(cells(row));
      }
    }
    rows.removeIf(row -> ownCells.containsKey(row) && ownCells.get(row).isEmpty());
    return rows;
  }

  /** Whether rows may lie beyond those that are shown. */
  boolean scrolls() {
    List<Node> around = new ArrayList<>();
    instances().forEach(row -> around.addAll(screen.ancestors(row)));
    return (around.isEmpty() ? screen.nodes : around).stream().anyMatch(node -> node.scrollable);
  }

  /** Whether nothing says that more rows may come. */
  boolean endsThere() {
    List<Node> rows = instances();
    if (rows.isEmpty() || rows.get(0) == screen.root || scrolls()) {
      return false;
    }
    int last = screen.end(rows.get(rows.size() - 1));
    int end =
        screen.ancestors(rows.get(0)).stream()
            .mapToInt(screen::end)
            .filter(each -> each >= last)
            .findFirst()
            .orElse(last);
    Set<Node> outside = new HashSet<>(screen.nodes);
    rows.forEach(row -> screen.subtree(row).forEach(outside::remove));
    return screen.nodes.subList(last, end).stream()
            .noneMatch(node -> node.clickable || !(node.text + node.desc).isEmpty())
        && screen.nodes.stream().noneMatch(node -> node.busy)
        && outside.stream()
            .map(node -> Text.normalise(node.text.isEmpty() ? node.desc : node.text).compared)
            .noneMatch(
                text -> MORE_TEXT.matcher(text).matches() || UNFINISHED.matcher(text).find());
  }

  /** What each matching element gives: text, a state, the members of a set, or null. */
  List<Object> read(Variable variable, Node instance) {
    List<Node> nodes = variable.read.find(screen, parameters, instance);
    if (variable.type != Type.SET && nodes.stream().anyMatch(node -> !node.behind)) {
      nodes.removeIf(node -> node.behind);
    }
    String cause = nodes.stream().map(this::doubt).max(String::compareTo).orElse("");
    List<Object> found = nodes.stream().map(n -> raw(n, variable)).collect(Collectors.toList());
    boolean boxes = !nodes.isEmpty() && nodes.stream().allMatch(node -> node.checked != null);
    if (variable.type == Type.SET && boxes) {
      nodes.removeIf(node -> !node.checked);
      List<Object> labels = nodes.stream().map(n -> text(n, variable)).collect(Collectors.toList());
      found = Literals.list((Object) (labels.contains(null) ? null : labels));
    }
    found.replaceAll(raw -> cause.isEmpty() ? raw : new Doubt(raw, cause));
    return found;
  }

  private String doubt(Node node) {
    List<Node> parts = screen.parts(node);
    parts.add(node);
    String cause = parts.stream().map(each -> each.doubt).max(String::compareTo).orElse("");
    // On a screen that keep names, the app's word is that what lies behind still holds.
    boolean behind = parts.stream().anyMatch(each -> each.behind);
    return cause.isEmpty() && behind && !predicate.keepAlways && !isKept() ? COVERED : cause;
  }

  /** Whether each variable that the inner element shows is all that the outer one shows of it. */
  private boolean wraps(Node inner, Node outer) {
    for (Variable variable : predicate.reads.values()) {
      List<Node> own = variable.read.find(screen, parameters, inner);
      if (!own.isEmpty() && !own.equals(variable.read.find(screen, parameters, outer))) {
        return false;
      }
    }
    return true;
  }

  private Set<Node> cells(Node row) {
    Set<Node> cells = new HashSet<>();
    predicate.reads.values().forEach(each -> cells.addAll(each.read.find(screen, parameters, row)));
    return cells;
  }

  private boolean shows(Selector selector) {
    return !selector.find(screen, parameters, screen.root).isEmpty();
  }

  private Object raw(Node node, Variable variable) {
    switch (variable.source) {
      case "checked":
        return node.checked;
      case "selected":
        return node.selected;
      case "enabled":
        return node.enabled;
      case "focused":
        return node.focused;
      default:
        boolean wordless = variable.type == Type.BOOLEAN && variable.words.isEmpty();
        return wordless && variable.source.isEmpty() ? node.checked : text(node, variable);
    }
  }

  private Object text(Node node, Variable variable) {
    String line = variable.read.lineAfter(screen, node, parameters);
    String text = line.isEmpty() ? attribute(node, variable.source) : line;
    if (text == null) {
      return null;
    }
    // A container shows what its field shows, and that may be a hint or a mask.
    boolean contains = variable.source.isEmpty() && node.text.isEmpty();
    boolean hinted = false;
    boolean password = false;
    boolean editable = false;
    for (Node field : screen.subtree(node)) {
      if (contains || field == node) {
        hinted |= !field.hint.isEmpty() && Text.clean(text).equals(Text.clean(field.hint));
        password |= field.password;
        editable |= field.editable;
      }
    }
    if ((hinted && variable.source.matches("|text")) || variable.isPlaceholder(text)) {
      return variable.type == Type.TEXT ? "" : null;
    }
    if (password && MASKED.matcher(text).matches()) {
      return null;
    }
    if (variable.line > 0) {
      text = Text.lines(text).stream().skip(variable.line - 1L).findFirst().orElse(null);
    }
    if (text != null && !variable.pattern.isEmpty()) {
      return extract(variable.pattern, Text.clean(text));
    }
    if (variable.line > 0 || text.isEmpty() || !variable.source.isEmpty()) {
      return text;
    }
    if (editable) {
      return Literals.text(Text.clean(text));
    }
    if (variable.type == Type.NUMBER) {
      String whole = Amounts.whole(screen, node, Text.clean(text));
      return whole.equals(Text.clean(text)) ? text : whole;
    }
    return text;
  }

  private String attribute(Node node, String source) {
    switch (source) {
      case "":
        return screen.shownText(node);
      case "text":
        return node.shown();
      case "desc":
        return node.desc;
      case "hint":
        return node.hint;
      case "id":
        return node.id;
      default:
        return null;
    }
  }

  /** The pattern's first group, if every match that is not empty gives the same and is whole. */
  static String extract(String pattern, String text) {
    if (Text.length(text) > MAX_PATTERN_TEXT) {
      return null;
    }
    // After an empty match Python tries for a longer one at the same place, where Java moves on.
    Matcher match = Pattern.compile("(?:" + pattern + ")(?!\\G)").matcher(text);
    Set<String> found = new HashSet<>();
    for (int at = 0; at < text.length() && match.find(at); at = Math.max(match.end(), at + 1)) {
      if (match.end() > match.start()) {
        boolean cut = text.startsWith("\u2026", match.end()) || text.startsWith("..", match.end());
        found.add(cut ? null : match.group(1));
      }
    }
    return Values.only(found);
  }
}
