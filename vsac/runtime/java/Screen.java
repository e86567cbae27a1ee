package vsac.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A screen as a tree of elements. Do not change the tree once the screen is made. */
public final class Screen {
  public final Node root;

  /** "android", "ios" or "web". */
  public final String platform;

  /** What the page is still waiting for, if anything. Then it vouches for no value. */
  public String busy = "";

  /** Every element, in document order. */
  public final List<Node> nodes = new ArrayList<>();

  private final Map<Node, Node> parents = new HashMap<>();
  private final Map<Node, int[]> extents = new HashMap<>();

  public Screen(Node root, String platform) {
    this.root = root;
    this.platform = platform;
    index(root);
  }

  /** The element, then its descendants. */
  public List<Node> subtree(Node node) {
    return nodes.subList(extents.get(node)[0], extents.get(node)[1]);
  }

  /** The element's parent first, the root last. */
  public List<Node> ancestors(Node node) {
    List<Node> ancestors = new ArrayList<>();
    for (Node each = parents.get(node); each != null; each = parents.get(each)) {
      ancestors.add(each);
    }
    return ancestors;
  }

  /** The element, then its ancestors. */
  public List<Node> lineage(Node node) {
    List<Node> lineage = ancestors(node);
    lineage.add(0, node);
    return lineage;
  }

  /** An element's own text; failing that its descendants', its label, or theirs. */
  public String shownText(Node node) {
    List<Node> parts = parts(node);
    if (!parts.isEmpty() || !node.desc.isEmpty()) {
      return parts.isEmpty() ? node.desc : Amounts.joined(parts);
    }
    return subtree(node).stream()
        .map(each -> each.desc)
        .filter(desc -> !desc.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  /** The outermost elements with text in this one. */
  List<Node> parts(Node node) {
    List<Node> parts = new ArrayList<>();
    for (int at = extents.get(node)[0]; at < extents.get(node)[1]; at++) {
      Node each = nodes.get(at);
      if (!Text.isBlank(each.shown()) || (each == node && node.editable)) {
        parts.add(each);
        at = extents.get(each)[1] - 1;
      }
    }
    return parts;
  }

  /** The place in {@link #nodes} just after the element and its descendants. */
  int end(Node node) {
    return extents.get(node)[1];
  }

  Node nextWithText(Node anchor) {
    // An empty field counts, or the next label would be taken for its value. Flutter puts all of
    // its text in descriptions, so after an anchor without text those count too.
    for (Node node : nodes.subList(extents.get(anchor)[1], nodes.size())) {
      boolean described = anchor.text.isEmpty() && !Text.isBlank(node.desc);
      if (node.editable || !Text.isBlank(node.text) || described) {
        return node;
      }
    }
    return null;
  }

  private void index(Node node) {
    int start = nodes.size();
    nodes.add(node);
    for (Node child : node.children) {
      parents.put(child, node);
      index(child);
    }
    extents.put(node, new int[] {start, nodes.size()});
  }
}
