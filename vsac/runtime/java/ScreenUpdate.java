package vsac.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Brings what one screen shows of one predicate into a monitor's state. */
final class ScreenUpdate {
  private final State state;
  private final Reading reading;
  private final Predicate predicate;

  ScreenUpdate(State state, Reading reading) {
    this.state = state;
    this.reading = reading;
    this.predicate = reading.predicate;
  }

  void takeIn() {
    boolean onPage = reading.isPage();
    boolean kept = !onPage && reading.isKept();
    boolean stays = onPage ? state.pages.contains(predicate.name) : kept || predicate.keepAlways;
    // Instances that are read one a page add up to a list, if the app keeps them.
    stays |= predicate.keepAlways && predicate.isKeyed() && predicate.rows == null;
    if (state.claimed.remove(predicate.name) || !stays) {
      state.forget(predicate, onPage ? "" : "its page is no longer in front");
    }
    if (onPage) {
      state.pages.add(predicate.name);
    } else {
      state.pages.remove(predicate.name);
    }
    String busy = reading.screen.busy;
    if (!busy.isEmpty() && onPage && !(predicate.isKeyed() && predicate.keepAlways)) {
      state.forget(predicate, "");
      for (String name : predicate.reads.keySet()) {
        state.notes.put(predicate.qualified(name), "the page is busy: " + busy);
      }
    }
    if (kept || !busy.isEmpty()) {
      return;
    }
    if (predicate.isKeyed()) {
      takeInRows(onPage);
    } else {
      predicate.reads.forEach((name, variable) -> takeInValue(name, variable, onPage));
    }
  }

  /** The values of those variables that some element of the instance shows. */
  Row values(Node instance) {
    return values(instance, false);
  }

  private Row values(Node instance, boolean doubtedToo) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Map.Entry<String, Variable> each : predicate.reads.entrySet()) {
      List<Object> found = reading.read(each.getValue(), instance);
      if (!found.isEmpty()) {
        Object value = Values.only(parsed(each.getValue(), found));
        values.put(each.getKey(), isDoubted(found) && !doubtedToo ? null : value);
      }
    }
    return new Row(values);
  }

  private void takeInValue(String name, Variable variable, boolean onPage) {
    String qualified = predicate.qualified(name);
    List<Object> found =
        onPage ? reading.read(variable, reading.instances().get(0)) : Collections.emptyList();
    Set<Object> shown = parsed(variable, found);
    Object value = Values.only(shown);
    // Among several there may be an old banner, so they prove no change.
    if (shown.size() > 1 && !state.stale.contains(qualified)) {
      state.seen.remove(qualified);
    }
    if (shown.size() <= 1 && isStale(qualified, value)) {
      state.values.remove(qualified);
      state.notes.put(qualified, "the screen showed the same before the action");
    } else if (!found.isEmpty()) {
      Updates.set(state, qualified, isDoubted(found) ? null : value, found);
    }
  }

  private void takeInRows(boolean onPage) {
    Table table = state.tables.get(predicate.name);
    List<Row> rows = new ArrayList<>();
    List<Row> mark = new ArrayList<>();
    for (Node instance : onPage ? reading.instances() : Collections.<Node>emptyList()) {
      rows.add(values(instance));
      mark.add(table.blank.with(values(instance, true)));
    }
    predicate.reads.forEach((name, variable) -> explain(name, variable, rows));
    if (isStale(predicate.name, mark.isEmpty() ? null : mark) || !onPage) {
      return;
    }
    if (predicate.rows != null) {
      table.show(rows, reading.scrolls());
      table.complete |= reading.endsThere();
    } else if (predicate.keepAlways) {
      table.update(rows.get(0));
    } else {
      // With its key scrolled away, the page still shows the record that it showed before.
      Row last = table.rows.values().stream().findFirst().orElse(table.blank);
      Row merged = last.with(rows.get(0));
      boolean same = Objects.equals(table.keyOf(merged), table.keyOf(last));
      table.replace(Literals.list(same ? merged : rows.get(0)));
    }
  }

  /** Notes why the first of the rows that does not read does not. */
  private void explain(String name, Variable variable, List<Row> rows) {
    for (int at = 0; at < rows.size(); at++) {
      if (rows.get(at).values.containsKey(name) && rows.get(at).get(name) == null) {
        List<Object> found = reading.read(variable, reading.instances().get(at));
        state.notes.put(predicate.qualified(name), Advice.unreadable(state, variable, found));
        return;
      }
    }
    if (predicate.rows == null || !reading.isPage() || !reading.scrolls()) {
      state.notes.remove(predicate.qualified(name));
    }
  }

  private static boolean isDoubted(List<Object> found) {
    return found.get(0) instanceof Reading.Doubt;
  }

  /** Those in doubt too, since an old banner is no newer for having been covered. */
  private Set<Object> parsed(Variable variable, List<Object> found) {
    return found.stream()
        .map(raw -> raw instanceof Reading.Doubt ? ((Reading.Doubt) raw).raw : raw)
        .map(raw -> state.parse(variable, raw, true))
        .collect(Collectors.toSet());
  }

  private boolean isStale(String name, Object mark) {
    if (mark == null || !mark.equals(state.seen.getOrDefault(name, mark))) {
      state.stale.remove(name);
    }
    state.seen.put(name, mark);
    return state.stale.contains(name);
  }
}
