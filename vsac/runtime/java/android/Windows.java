package vsac.runtime.android;

import android.graphics.Point;
import android.graphics.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vsac.runtime.Dump;
import vsac.runtime.Node;
import vsac.runtime.Screen;

/** A dump as a stack of windows, and where on it a finger would reach an element. */
final class Windows {
  private static final Pattern LIST = Pattern.compile("RecyclerView|ListView|GridView");
  private static final double[] SPREAD = {0.5, 0.3, 0.7};

  /** The windows of apps. The keyboard and the system's bars only cover them. */
  final Screen screen;

  final List<Rect> keyboards = new ArrayList<>();
  private final List<Rect> overlays = new ArrayList<>();

  /** Throws IllegalArgumentException if the dump is cut short or empty. */
  Windows(String dump) {
    Node root = Dump.tree(dump);
    if (root.children.isEmpty()) {
      throw new IllegalArgumentException("it has no windows");
    }
    // They come in no order. A smaller one is taken to be in front, as a menu is.
    root.children.sort(
        Comparator.comparingLong((Node each) -> -area(each))
            .thenComparing(each -> Arrays.toString(each.bounds)));
    List<Node> covers = new ArrayList<>();
    for (Node window : root.children) {
      if (Dump.isKeyboard(window)) {
        keyboards.add(box(window));
      }
      if (Dump.isKeyboard(window) || Dump.isSystemBar(window)) {
        covers.add(window);
      }
    }
    if (covers.size() < root.children.size()) {
      root.children.removeAll(covers);
      covers.forEach(window -> overlays.add(box(window)));
    }
    // Android leaves out what a keyboard hides, so there may be more to see.
    root.scrollable = !keyboards.isEmpty();
    screen = new Screen(root, "android");
  }

  static Rect box(Node node) {
    int[] edges = node.bounds == null ? new int[4] : node.bounds;
    return new Rect(edges[0], edges[1], edges[2], edges[3]);
  }

  static long area(Node node) {
    return (long) box(node).width() * box(node).height();
  }

  /** The point at these shares of a box's width and height. */
  static Point point(Rect box, double across, double down) {
    return new Point(
        (int) (box.left + box.width() * across), (int) (box.top + box.height() * down));
  }

  /** Whether a touch there goes to the element, or to something in it. */
  boolean takesTouch(Node node, Point point) {
    List<Node> others = controlsAt(window(node), point);
    others.removeAll(screen.lineage(node));
    others.removeAll(screen.subtree(node));
    return isOpen(node, point) && others.stream().allMatch(each -> isBehind(each, node));
  }

  /** Those in the element that would take a touch there. */
  List<Node> controlsAt(Node node, Point point) {
    List<Node> controls = new ArrayList<>(screen.subtree(node));
    controls.removeIf(
        each -> !(each.clickable || each.scrollable) || !box(each).contains(point.x, point.y));
    return controls;
  }

  /** Whether no other window lies over the element at that point. */
  private boolean isOpen(Node node, Point point) {
    Node own = window(node);
    List<Rect> inFront = new ArrayList<>(overlays);
    for (Node other : screen.root.children) {
      boolean behind = box(other).contains(box(own)) && !box(other).equals(box(own));
      if (other != own && !behind) {
        inFront.add(box(other));
      }
    }
    return inFront.stream().noneMatch(each -> each.contains(point.x, point.y));
  }

  boolean isUnderKeyboard(Node node) {
    return keyboards.stream().anyMatch(each -> Rect.intersects(each, box(node)));
  }

  /** Where a press reaches the element and no other control, within what shows of it; or null. */
  Point spot(Node node, Rect visible) {
    Point middle = new Point(box(node).centerX(), box(node).centerY());
    Point fair = null;
    for (double down : SPREAD) {
      for (double across : SPREAD) {
        Point point = point(visible, across, down);
        List<Node> rivals = rivals(node, point);
        if (isOpen(node, point) && rivals.isEmpty()) {
          return point;
        }
        // A wrapper is pressed through what it holds, but only where the session expects.
        rivals.removeIf(
            each ->
                screen.subtree(node).contains(each) ? point.equals(middle) : isBehind(each, node));
        if (isOpen(node, point) && rivals.isEmpty() && fair == null) {
          fair = point;
        }
      }
    }
    return fair;
  }

  /**
   * The one element here that is as the node was there, in a row that is as it was too; or null.
   */
  Node twin(Node node, Windows earlier, boolean moved) {
    List<Node> found = new ArrayList<>(screen.nodes);
    found.removeIf(
        each -> !face(each).equals(face(node)) || !(moved || box(each).equals(box(node))));
    found.removeIf(each -> !identity(each).equals(earlier.identity(node)));
    return found.size() == 1 ? found.get(0) : null;
  }

  /** Equal for two dumps just if nothing in the element differs or has moved. */
  List<Object> looks(Node node) {
    List<Object> looks = new ArrayList<>(keyboards);
    screen.subtree(node).forEach(each -> Collections.addAll(looks, face(each), box(each)));
    return looks;
  }

  /** The elements here that look as an earlier one did, in its place unless they may have moved. */
  List<Node> alike(Node earlier, boolean moved) {
    List<Node> found = new ArrayList<>(screen.nodes);
    found.removeIf(each -> !face(each).equals(face(earlier)) || each.selected != earlier.selected);
    found.removeIf(each -> !moved && !box(each).equals(box(earlier)));
    return found;
  }

  /** Whether all that an earlier dump showed is still here, in the same order. */
  boolean showsAllOf(Windows earlier) {
    List<Object> rest = values();
    for (Object value : earlier.values()) {
      if (!rest.contains(value)) {
        return false;
      }
      rest = rest.subList(rest.indexOf(value) + 1, rest.size());
    }
    return true;
  }

  private List<Object> values() {
    return screen.nodes.stream()
        .filter(each -> !(each.text + each.desc).isEmpty() || each.checked != null)
        .map(Windows::face)
        .collect(Collectors.toList());
  }

  private List<Node> rivals(Node node, Point point) {
    List<Node> rivals = controlsAt(window(node), point);
    rivals.removeIf(each -> !each.clickable);
    rivals.removeAll(screen.lineage(node));
    return rivals;
  }

  private List<Object> identity(Node node) {
    List<Object> identity = new ArrayList<>();
    List<Node> path = path(node);
    Node content = node;
    for (int depth = 1; depth < path.size(); depth++) {
      Collections.addAll(identity, path.get(depth).id, path.get(depth).kind);
      content = LIST.matcher(path.get(depth - 1).kind).find() ? path.get(depth) : content;
    }
    screen.subtree(content).forEach(each -> identity.add(face(each)));
    return identity;
  }

  private boolean isBehind(Node one, Node other) {
    List<Node> first = path(one);
    List<Node> second = path(other);
    int depth = 0;
    while (first.get(depth) == second.get(depth)) {
      depth++;
    }
    Comparator<Node> drawn = Comparator.comparingInt(each -> each.layer);
    return drawn
            .thenComparingInt(screen.nodes::indexOf)
            .compare(first.get(depth), second.get(depth))
        < 0;
  }

  private Node window(Node node) {
    List<Node> path = path(node);
    return path.get(Math.min(1, path.size() - 1));
  }

  private List<Node> path(Node node) {
    List<Node> path = screen.lineage(node);
    Collections.reverse(path);
    return path;
  }

  private static Object face(Node node) {
    return Arrays.asList(node.id, node.kind, node.text, node.desc, node.checked, node.enabled);
  }
}
