package vsac.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** The parts of an amount that lie in the elements round the one that is read. */
final class Amounts {
  private static final String SIGN = "[$\u00a3\u00a5\u20a0-\u20bf]";
  private static final String MINUS = "[-\u2013\u2212]";
  // Two texts, with a line break between them, that are one amount.
  private static final Pattern JOINED =
      Pattern.compile(
          ("(?:" + MINUS + "? ?" + SIGN + "\n[0-9]|" + MINUS + "\n" + SIGN + ").*")
              + "|[.,]\n[0-9]+|.*[0-9][.,]\n[0-9]{2}"
              + ("|.*[0-9]\n(?:[.,](?:[0-9].*)?|[kKM]|[" + Numbers.RAISED + "]{2})"));

  private Amounts() {}

  /** The element's text with the sign, thousands or cents that stand beside it. */
  static String whole(Screen screen, Node node, String own) {
    List<Node> before = parts(screen.nodes.subList(0, screen.nodes.indexOf(node)));
    Collections.reverse(before);
    String text = own;
    String first = own;
    Node right = node;
    for (Node left : before) {
      // After other words, a dash may only set them off. Those words then spoil the amount.
      if (!sideBySide(left, right)
          || !(joins(Text.clean(left.text), first) || first.matches(MINUS))) {
        break;
      }
      first = Text.clean(left.text);
      text = first + " " + text;
      right = left;
    }
    String last = own;
    Node left = node;
    for (Node next : parts(screen.nodes.subList(screen.end(node), screen.nodes.size()))) {
      String part = Text.clean(placed(left, next));
      if (!sideBySide(left, next) || !joins(last, part)) {
        break;
      }
      text += " " + part;
      last = part;
      left = next;
    }
    return text;
  }

  /** The texts of a container's elements, a line each. */
  static String joined(List<Node> parts) {
    StringJoiner lines = new StringJoiner("\n").add(parts.get(0).shown());
    for (int at = 1; at < parts.size(); at++) {
      lines.add(placed(parts.get(at - 1), parts.get(at)));
    }
    return lines.toString();
  }

  private static boolean joins(String left, String right) {
    return JOINED.matcher(left + "\n" + right).matches();
  }

  private static List<Node> parts(List<Node> nodes) {
    List<Node> parts = new ArrayList<>(nodes);
    parts.removeIf(node -> node.text.isEmpty() || !node.children.isEmpty() || node.behind);
    return parts;
  }

  private static boolean sideBySide(Node left, Node right) {
    int[] one = left.bounds;
    int[] other = right.bounds;
    return one != null
        && other != null
        && one[1] < other[3]
        && other[1] < one[3]
        && 2L * Math.abs(other[0] - one[2]) <= one[3] - one[1];
  }

  /** The right one's text. Two small digits just after a larger one are cents, and are raised. */
  private static String placed(Node left, Node right) {
    boolean cents =
        sideBySide(left, right)
            && (left.text + "\n" + right.text).matches("(?s).*[0-9]\n[0-9]{2}")
            && right.text.length() == 2
            && 5L * (right.bounds[3] - right.bounds[1]) <= 4L * (left.bounds[3] - left.bounds[1]);
    return cents ? raised(right.text.charAt(0)) + raised(right.text.charAt(1)) : right.shown();
  }

  private static String raised(char digit) {
    return Numbers.RAISED.substring(digit - '0', digit - '0' + 1);
  }
}
