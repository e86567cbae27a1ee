package vsac.runtime.plan;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import vsac.runtime.Literals;
import vsac.runtime.Node;
import vsac.runtime.Screen;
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
  private final Map<List<Object>, Integer> taps = new HashMap<>();

  /** Those whose tap has shown no effect. Each gets one more, after the others. */
  private final Set<List<Object>> ignored = new LinkedHashSet<>();

  private boolean hasScrolled;

  Choices(Pilot pilot, Selector selector) {
    this.pilot = pilot;
    this.session = pilot.session;
    this.selector = selector;
  }

  /**
   * Until no check fails: opens the choices, taps the next one, and runs the body. {@code failures}
   * is told whether to let the app answer first. Gives why one that would suit may have been
   * missed, or "".
   */
  String tryEach(
      Holds until,
      ToIntFunction<Boolean> failures,
      Runnable open,
      Consumer<Object> tapped,
      Runnable body) {
    Map<List<Object>, Integer> misses = new LinkedHashMap<>();
    String variable = until.variables.get(0);
    boolean isSingle = session.monitor.app.keyOf(variable.split("\\.")[0]).isEmpty();
    List<Object> last = null;
    for (int failed = failures.applyAsInt(false); failed > 0; ) {
      Object before = isSingle ? session.monitor.value(variable) : null;
      open.run();
      List<Object> choice = tapNext();
      if (choice == null) {
        String doubt = doubt();
        // Leave the nearest miss on the screen: it explains a failure best.
        List<Object> nearest =
            misses.keySet().stream().min(Comparator.comparing(misses::get)).orElse(null);
        if (nearest != null && !nearest.equals(last) && tapFirst(nearest::equals) != null) {
          body.run();
        }
        return doubt;
      }
      taps.merge(choice, 1, Integer::sum);
      tapped.accept(choice.get(0));
      body.run();
      Object named =
          session.monitor.app.namedBy(variable, (String) choice.get(0), session.monitor.today());
      failed =
          failures.applyAsInt(
              isSingle && (until.variables.size() > 1 || !tookEffect(variable, named, before)));
      misses.put(choice, failed);
      ignored.remove(choice);
      if (isSingle
          && !tookEffect(variable, named, before)
          && wouldSuit(until.rule, variable, named)) {
        ignored.add(choice);
      }
      last = choice;
    }
    return "";
  }

  /** The variable is now what the label names or, if that is nothing, no longer as before. */
  private boolean tookEffect(String variable, Object named, Object before) {
    Object seen = session.monitor.value(variable);
    // Any label reads as text, though it may say more than the value.
    boolean isVague = named == null || named instanceof Text || named instanceof Set;
    return seen != null && (seen.equals(named) || (isVague && !seen.equals(before)));
  }

  /** False only if the value is known, and the rule is known to turn it down. */
  private boolean wouldSuit(String rule, String variable, Object value) {
    String[] parts = variable.split("\\.", 2);
    return value == null
        || session.monitor.unmet(rule, Collections.singletonMap(parts[1], value), parts[0]).stream()
            .noneMatch(each -> each.concerns(variable) && each.expected != null);
  }

  private String doubt() {
    if (!ignored.isEmpty()) {
      return "the app did not take the choice \"" + ignored.iterator().next().get(0) + '"';
    }
    if (hasScrolled && taps.keySet().stream().anyMatch(each -> !each.get(1).equals(1))) {
      return "choices with the same text cannot be told apart after a scroll";
    }
    Screen screen = session.screen;
    String gap = screen.busy.isEmpty() ? Signs.unfinished(screen, shown().values()) : screen.busy;
    return gap.isEmpty() ? "" : "there may be more choices: " + gap;
  }

  /** Taps an enabled choice that is still to be tried, and gives it. Null if there is none. */
  private List<Object> tapNext() {
    if (taps.size() == MAX_CHOICES) {
      throw new Stopped(selector + " has over " + MAX_CHOICES + " choices");
    }
    pilot.waitFor(selector, null);
    List<Object> choice = tapFirst(each -> !taps.containsKey(each));
    if (choice != null) {
      return choice;
    }
    session.await(true);
    if (first(each -> !taps.containsKey(each)) != null) {
      return tapNext();
    }
    return ignored.isEmpty()
        ? null
        : tapFirst(each -> ignored.contains(each) && taps.get(each) < 2);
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
