package vsac.runtime.plan;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import vsac.runtime.Literals;
import vsac.runtime.Node;
import vsac.runtime.Selector;
import vsac.runtime.Text;

/**
 * The choices that a selector matches. A tap or a scroll may change their places, so each is known
 * by its text, and by how many before it in the same view have that text.
 */
final class Choices {
  private static final int MAX_CHOICES = 500;

  private final Pilot pilot;
  private final Session session;
  private final Selector selector;
  private final Set<List<Object>> tried = new HashSet<>();
  private boolean hasScrolled;
  private boolean ranOut;

  Choices(Pilot pilot, Selector selector) {
    this.pilot = pilot;
    this.session = pilot.session;
    this.selector = selector;
  }

  /** Until no check fails: opens the choices, taps the next one, and runs the body. */
  void tryEach(IntSupplier failures, Runnable open, Consumer<Object> tapped, Runnable body) {
    Map<List<Object>, Integer> misses = new LinkedHashMap<>();
    List<Object> last = null;
    while (failures.getAsInt() > 0) {
      open.run();
      List<Object> choice = tapNext();
      if (choice == null) {
        ranOut = true;
        // Leave the nearest miss on the screen: it explains a failure best.
        List<Object> nearest =
            misses.keySet().stream().min(Comparator.comparing(misses::get)).orElse(null);
        if (nearest != last && tapFirst(nearest::equals) != null) {
          body.run();
        }
        return;
      }
      tried.add(choice);
      tapped.accept(choice.get(0));
      body.run();
      misses.put(choice, failures.getAsInt());
      last = choice;
    }
  }

  /** After a scroll, other choices of the same text would pass for those already tried. */
  boolean mayHaveMissed() {
    return ranOut && hasScrolled && tried.stream().anyMatch(each -> !each.get(1).equals(1));
  }

  /** Taps an enabled choice that has not been tried, and gives it. Null if there is none. */
  private List<Object> tapNext() {
    if (tried.size() == MAX_CHOICES) {
      throw new Stopped(selector + " has over " + MAX_CHOICES + " choices");
    }
    pilot.waitFor(selector, null);
    return tapFirst(each -> !tried.contains(each));
  }

  private List<Object> tapFirst(Function<List<Object>, Boolean> wanted) {
    Supplier<Node> anchor = () -> shown().values().stream().findFirst().orElse(null);
    BooleanSupplier inView = () -> first(wanted) != null;
    boolean found = inView.getAsBoolean();
    BooleanSupplier scrolledTo =
        () -> {
          hasScrolled = true;
          return inView.getAsBoolean();
        };
    for (Device.Side side : Device.Side.values()) {
      found = found || session.scrollUntil(side, anchor, scrolledTo);
    }
    List<Object> choice = first(wanted);
    if (choice != null) {
      pilot.act(Gesture.TAP, () -> locate(choice), null);
    }
    return choice;
  }

  private Node locate(List<Object> choice) {
    Node node = shown().get(choice);
    if (node == null) {
      throw new Stopped("the choice \"" + choice.get(0) + "\" went away before it could be tapped");
    }
    return node;
  }

  private List<Object> first(Function<List<Object>, Boolean> wanted) {
    return shown().entrySet().stream()
        .filter(each -> each.getValue().enabled && wanted.apply(each.getKey()))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(null);
  }

  private Map<List<Object>, Node> shown() {
    Map<List<Object>, Node> shown = new LinkedHashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (Node node : session.find(selector, null)) {
      String text = Text.clean(session.screen.shownText(node));
      shown.put(Literals.list(text, counts.merge(text, 1, Integer::sum)), node);
    }
    return shown;
  }
}
