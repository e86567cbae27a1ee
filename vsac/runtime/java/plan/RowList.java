package vsac.runtime.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vsac.runtime.Decimal;
import vsac.runtime.Node;
import vsac.runtime.Predicate;
import vsac.runtime.Row;
import vsac.runtime.Screen;
import vsac.runtime.Selector;

/**
 * The rows of one predicate, as last read to their end. A row that the edge of the screen cuts off
 * lacks some of its variables.
 */
final class RowList {
  List<Row> rows = new ArrayList<>();
  int picked;

  private final Pilot pilot;
  private final Session session;
  private final String predicate;

  /** The last screen that showed rows, or null. */
  private Screen filled;

  RowList(Pilot pilot, String predicate) {
    this.pilot = pilot;
    this.session = pilot.session;
    this.predicate = predicate;
  }

  /** Scrolls from the start to the end, and if that is the real end, these are all the rows. */
  void read() {
    List<Row> all = new ArrayList<>();
    session.witness.gaps.remove(predicate);
    scanUntil(
        all,
        start -> {
          session.observe();
          return false;
        });
    String gap = session.witness.gaps.getOrDefault(predicate, session.screen.busy);
    gap = gap.isEmpty() && all.isEmpty() ? doubtOfEmptiness() : gap;
    session.witness.noteGap(predicate, gap);
    rows = all;
    filled = shown().isEmpty() ? filled : session.screen;
    // After an action clears them, rows count only once they have been seen to change.
    if (gap.isEmpty() && !session.monitor.isStale(predicate)) {
      List<Map<String, Object>> values = new ArrayList<>();
      all.forEach(row -> values.add(row.values));
      session.monitor.list(Collections.singletonMap(predicate, values));
    }
  }

  /** No rows is also what an error page shows, or a list whose layout has changed. */
  private String doubtOfEmptiness() {
    List<Selector> declared = session.monitor.app.emptyOf(predicate);
    if (!declared.isEmpty()) {
      return declared.stream().anyMatch(session::shows)
          ? ""
          : "it shows neither rows nor its empty state";
    }
    List<Node> errors = Signs.errors(session.screen);
    if (!errors.isEmpty()) {
      return "the app says \"" + Signs.wordsOf(errors.get(0)) + '"';
    }
    return session.screen.nodes.stream().anyMatch(Signs::saysEmpty) || isBlank()
        ? ""
        : "no row shows, and nothing says that there is none; name that under empty";
  }

  /** Whether the list's own place is in view with nothing in it, or it left with its rows. */
  private boolean isBlank() {
    Screen screen = session.screen;
    Stream<Node> holders = screen.nodes.stream().filter(Signs::holdsList);
    if (filled != null) {
      Set<Node> before = session.monitor.rows(filled, predicate).keySet();
      // An action on one row does not explain the loss of several.
      if (session.rowActedOn && before.size() > 1) {
        return false;
      }
      if (Signs.wording(filled.nodes).containsAll(Signs.wording(screen.nodes))) {
        return true;
      }
      String id = filled.ancestors(before.iterator().next()).get(0).id;
      holders = id.isEmpty() ? holders : screen.nodes.stream().filter(node -> node.id.equals(id));
    }
    Selector container = session.monitor.app.rowsOf(predicate).container(screen.platform);
    holders = container == null ? holders : session.find(container, null).stream();
    return holders.anyMatch(node -> Signs.wording(screen.subtree(node)).isEmpty());
  }

  /** A row, as the monitor takes the target of an attempt. */
  Row target(int index) {
    return rows.get(index).with(Predicate.POSITION, Decimal.of(index + 1));
  }

  /**
   * Brings the picked row into view. The result finds the element in it again, after the next
   * reading. With no selector, that is the row itself.
   */
  Supplier<Node> aim(Selector target, String value) {
    Function<Integer, Boolean> hasTarget =
        place -> target == null || !session.find(target, value, node(place)).isEmpty();
    int place = reveal(hasTarget);
    List<Row> view = view();
    return () -> {
      if (!view().equals(view)) {
        throw new Stopped("the " + predicate + " list changed just before the gesture");
      }
      Node row = node(place);
      return target == null ? row : pilot.only(session.find(target, value, row), target);
    };
  }

  /** Scrolls to a view that will do and has the picked row whole, and gives its place there. */
  private int reveal(Function<Integer, Boolean> willDo) {
    if (view().equals(rows) && willDo.apply(picked)) {
      return picked;
    }
    List<Row> seen = new ArrayList<>();
    Deque<Integer> places = new ArrayDeque<>();
    IntPredicate found =
        start -> {
          List<Row> view = view();
          int place = picked - start;
          places.push(place);
          return place >= 0
              && place < view.size()
              && view.get(place).equals(rows.get(picked))
              && willDo.apply(place);
        };
    if (!scanUntil(seen, found) || !agree(seen.subList(0, picked + 1), rows)) {
      String row = "row " + (picked + 1) + " of the " + predicate + " list";
      throw new Stopped(row + " is no longer as it was read, or lacks the element to act on");
    }
    return places.pop();
  }

  /** Fills {@code all} view by view. The test is given the index of each view's first row. */
  private boolean scanUntil(List<Row> all, IntPredicate willDo) {
    Supplier<Node> anchor = () -> shown().keySet().stream().findFirst().orElse(null);
    BooleanSupplier taken = () -> willDo.test(take(all));
    session.scrollUntil(Device.Side.UP, anchor, () -> false);
    session.await(false);
    if (taken.getAsBoolean()) {
      return true;
    }
    for (int round = 0; round < Session.MAX_SCROLLS; round++) {
      if (session.scrollUntil(Device.Side.DOWN, anchor, taken)) {
        return true;
      }
      // Reaching the end may be what brings more rows.
      List<Row> last = view();
      session.await(true);
      if (view().equals(last)) {
        session.observe();
        return false;
      }
      if (taken.getAsBoolean()) {
        return true;
      }
    }
    throw new Stopped("the " + predicate + " list does not stop growing");
  }

  /** Adds the view to the rows before it, and gives where it starts. */
  private int take(List<Row> all) {
    List<Row> view = view();
    // No rows on some other screen is no empty list, and a pop-up in mid-scan is not its end.
    if (all.isEmpty() || view.isEmpty()) {
      boolean scrolls = session.screen.nodes.stream().anyMatch(node -> node.scrollable);
      if (!session.monitor.isPageOf(session.screen, predicate) || !(all.isEmpty() || scrolls)) {
        throw new Stopped("the " + predicate + " list is not on the screen");
      }
    }
    int start = all.isEmpty() || view.isEmpty() ? all.size() : overlap(all, view);
    for (int at = 0; at < view.size(); at++) {
      if (start + at < all.size()) {
        all.set(start + at, all.get(start + at).with(view.get(at)));
      } else {
        all.add(view.get(at));
      }
    }
    return start;
  }

  /** With no overlap, or with two that fit, a row might be lost or counted twice. */
  private int overlap(List<Row> all, List<Row> view) {
    List<Integer> whole = new ArrayList<>();
    List<Integer> partial = new ArrayList<>();
    for (int start = Math.max(0, all.size() - view.size()); start < all.size(); start++) {
      List<Row> tail = all.subList(start, all.size());
      if (agree(tail, view) && anyPair(tail, view, (one, other) -> !shared(one, other).isEmpty())) {
        partial.add(start);
        if (anyPair(tail, view, (one, other) -> !one.values.isEmpty() && one.equals(other))) {
          whole.add(start);
        }
      }
    }
    List<Integer> starts = whole.isEmpty() ? partial : whole;
    if (starts.size() != 1) {
      throw new Stopped(
          "cannot read the "
              + predicate
              + " list: after a scroll, its rows cannot be matched with"
              + " those before; read a variable that tells the rows apart");
    }
    return starts.get(0);
  }

  private static boolean agree(List<Row> some, List<Row> others) {
    return !anyPair(
        some,
        others,
        (one, other) ->
            shared(one, other).stream()
                .anyMatch(name -> !Objects.equals(one.get(name), other.get(name))));
  }

  private static boolean anyPair(
      List<Row> some, List<Row> others, BiFunction<Row, Row, Boolean> test) {
    return IntStream.range(0, Math.min(some.size(), others.size()))
        .anyMatch(at -> test.apply(some.get(at), others.get(at)));
  }

  private static Set<String> shared(Row one, Row other) {
    Set<String> names = new HashSet<>(one.values.keySet());
    names.retainAll(other.values.keySet());
    return names;
  }

  private Map<Node, Row> shown() {
    return session.monitor.rows(session.screen, predicate);
  }

  private List<Row> view() {
    return new ArrayList<>(shown().values());
  }

  private Node node(int place) {
    return new ArrayList<>(shown().keySet()).get(place);
  }
}
