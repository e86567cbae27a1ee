package vsac.runtime.plan;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import vsac.runtime.Node;
import vsac.runtime.Screen;
import vsac.runtime.Selector;

/** A gesture on an element that sets off an irreversible action. */
final class Trigger {
  // Each of these may end in a click on its target.
  private static final Set<Gesture> PRESSES =
      EnumSet.of(Gesture.TAP, Gesture.LONG_PRESS, Gesture.FILL);

  final String action;
  final Gesture kind;
  private final Selector element;
  private final List<Selector> on;

  Trigger(String action, Gesture kind, Selector element, List<Selector> on) {
    this.action = action;
    this.kind = kind;
    this.element = element;
    this.on = on;
  }

  /** Whether a gesture on a node would set it off. In doubt, it would. */
  boolean isSetOff(Session session, Gesture gesture, Node node, String key) {
    // A parameter that the spec lacks matches nothing, and the action would go unnoticed.
    return (on.isEmpty()
            || on.stream().anyMatch(each -> session.shows(each.widened(session.parameters))))
        && session.find(element.widened(session.parameters), null).stream()
            .anyMatch(match -> setsOff(session.screen, gesture, node, key, match));
  }

  private boolean setsOff(Screen screen, Gesture gesture, Node node, String key, Node match) {
    boolean related = node == match || holds(screen, node, match) || holds(screen, match, node);
    if (gesture == Gesture.KEY && kind == Gesture.TAP) {
      boolean presses = "enter".equalsIgnoreCase(key) || "space".equalsIgnoreCase(key);
      return presses && !node.editable && reaches(screen, node, match);
    }
    if (gesture == Gesture.KEY) {
      return kind == gesture && "enter".equalsIgnoreCase(key) && related;
    }
    if (gesture == Gesture.SWIPE) {
      return kind == gesture && related;
    }
    return (kind == gesture || (kind == Gesture.TAP && PRESSES.contains(gesture)))
        && reaches(screen, node, match);
  }

  /** A press reaches the match from inside it, through their one control, or from above. */
  private static boolean reaches(Screen screen, Node node, Node match) {
    Node control = control(screen, match);
    return node == match
        || holds(screen, match, node)
        || (control != null && control == control(screen, node))
        || (holds(screen, node, match) && coversMiddle(match.bounds, node.bounds));
  }

  private static boolean holds(Screen screen, Node outer, Node inner) {
    return screen.ancestors(inner).contains(outer);
  }

  private static Node control(Screen screen, Node node) {
    return screen.lineage(node).stream().filter(each -> each.clickable).findFirst().orElse(null);
  }

  private static boolean coversMiddle(int[] inner, int[] outer) {
    if (inner == null || outer == null) {
      return true;
    }
    double x = (outer[0] + outer[2]) / 2.0;
    double y = (outer[1] + outer[3]) / 2.0;
    return inner[0] <= x && x <= inner[2] && inner[1] <= y && y <= inner[3];
  }
}
