package vsac.runtime;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a phone's dump holds, but its screen does not show. */
final class Layers {
  private Layers() {}

  /** Blanks what lies off the screen, and marks what lies under a dialog or another page. */
  static void markHidden(Node root) {
    markPages(root, null);
    Screen screen = new Screen(root, "");
    Set<Node> front = new HashSet<>();
    for (Node node : screen.nodes) {
      if (node.id.endsWith("/parentPanel") || node.kind.matches(".*(Alert|Sheet|\\.Dialog)")) {
        front.addAll(screen.ancestors(node));
        front.addAll(screen.subtree(node));
      }
    }
    screen.nodes.forEach(node -> node.behind |= !front.isEmpty() && !front.contains(node));
  }

  private static void markPages(Node node, int[] outer) {
    int[] frame = outer == null && area(node.bounds) > 0 ? node.bounds : outer;
    for (int at = 0; at < node.children.size(); at++) {
      Node child = node.children.get(at);
      boolean word = child.bounds != null && !child.text.isEmpty() && child.children.isEmpty();
      if (frame != null && (area(child.bounds) > 0 || word) && overlap(child.bounds, frame) == 0) {
        // Its parts may be in view, and scrolling may bring it back.
        node.children.set(at, new Node());
        node.children.get(at).children.addAll(child.children);
        node.scrollable = true;
      }
      markPages(node.children.get(at), frame);
    }
    List<Node> pages = new ArrayList<>(node.children);
    pages.sort(Comparator.comparingInt(each -> each.layer));
    // With no frame, these are windows, which come in no order.
    for (int at = 1; frame != null && at < pages.size(); at++) {
      Node page = pages.get(at);
      if (2 * area(page.bounds) >= area(frame)) {
        List<Node> texts = new Screen(page, "").nodes;
        texts.removeIf(each -> (each.text + each.desc).isEmpty() || !each.children.isEmpty());
        pages.subList(0, at).forEach(lower -> cover(lower, page, texts));
      }
    }
  }

  /** A page that takes touches hides all that is under it; any other, what its text lies on. */
  private static void cover(Node node, Node page, List<Node> texts) {
    long size = area(node.bounds);
    if (size > 0 && overlap(node.bounds, page.bounds) == size) {
      boolean writtenOver =
          texts.stream()
              .anyMatch(
                  each ->
                      2 * overlap(node.bounds, each.bounds) > Math.min(size, area(each.bounds)));
      node.behind |= page.clickable || (writtenOver && !(node.text + node.desc).isEmpty());
    }
    node.children.forEach(child -> cover(child, page, texts));
  }

  private static long overlap(int[] one, int[] other) {
    if (one == null || other == null) {
      return 0;
    }
    long across = Math.min(one[2], other[2]) - Math.max(one[0], other[0]);
    long down = Math.min(one[3], other[3]) - Math.max(one[1], other[1]);
    return Math.max(0, across) * Math.max(0, down);
  }

  private static long area(int[] box) {
    return overlap(box, box);
  }
}
