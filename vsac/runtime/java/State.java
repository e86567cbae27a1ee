package vsac.runtime;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** All that a monitor knows, and the terms and updates that generated rules use. */
public final class State {
  final App app;
  final LocalDate today;
  final Map<String, Object> given;

  /** The day that it is by now. */
  Supplier<LocalDate> clock;

  /** The variables of unkeyed predicates, by names such as "Transfer.amount". */
  final Map<String, Object> values = new HashMap<>();

  final Map<String, Table> tables = new HashMap<>();

  /** Values as they were when a rule fired. */
  final Map<String, Object> memory = new HashMap<>();

  /** Why a variable is unknown, where it is not simply unseen. */
  final Map<String, String> notes = new HashMap<>();

  boolean hasScreen;

  /** The predicates whose page is in front. */
  final Set<String> pages = new HashSet<>();

  /** What screens last showed of a variable or list. */
  final Map<String, Object> seen = new HashMap<>();

  /** Those of {@link #seen} that predate an action. */
  final Set<String> stale = new HashSet<>();

  /** The predicates that hold a proposed or expected value, which a screen will overrule. */
  final Set<String> claimed = new HashSet<>();

  /** For asking whether one row in particular meets the conditions on its list. */
  final Map<String, Row> focus = new HashMap<>();

  final Map<String, Integer> counts = new HashMap<>();
  final Map<String, List<Object>> taken = new HashMap<>();

  State(App app, LocalDate today, Map<String, Object> given) {
    this.app = app;
    this.today = today;
    this.given = given;
    this.clock = () -> today;
    for (Predicate predicate : app.predicates.values()) {
      if (predicate.isKeyed()) {
        tables.put(predicate.name, new Table(predicate));
      }
    }
  }

  State copy() {
    State state = new State(app, today, given);
    state.clock = clock;
    state.values.putAll(values);
    tables.forEach((name, table) -> state.tables.put(name, table.copy()));
    state.memory.putAll(memory);
    state.notes.putAll(notes);
    state.hasScreen = hasScreen;
    state.pages.addAll(pages);
    state.seen.putAll(seen);
    state.stale.addAll(stale);
    state.claimed.addAll(claimed);
    state.counts.putAll(counts);
    state.taken.putAll(taken);
    return state;
  }

  public Object value(String name) {
    return values.get(name);
  }

  public Object given(String name) {
    return given.get(name);
  }

  public Object remembered(String slot) {
    return memory.get(slot);
  }

  /** The values that a {@code distinct} rule has used. */
  public List<Object> taken(String slot) {
    return taken.getOrDefault(slot, Collections.emptyList());
  }

  /** How often a rule has fired, or an objective has happened. */
  public int count(String counter) {
    return counts.getOrDefault(counter, 0);
  }

  public LocalDate today(long daysLater) {
    return Dates.plusDays(today, daysLater);
  }

  public LocalDate namedDay(String text) {
    return Dates.named(text, today);
  }

  /** A reported value, or text from elsewhere, as this variable takes it. */
  public Object readAs(String name, Object raw) {
    return parse(app.variable(name), raw, false);
  }

  Object parse(Variable variable, Object raw, boolean onScreen) {
    Object value = Values.parse(variable, raw, app.locale, today, onScreen);
    LocalDate now = variable.type == Type.DATE ? clock.get() : today;
    // After midnight, "Tomorrow" may have been written on either day.
    return now.equals(today)
            || Objects.equals(value, Values.parse(variable, raw, app.locale, now, onScreen))
        ? value
        : null;
  }

  public void increment(String counter) {
    counts.merge(counter, 1, Integer::sum);
  }

  public void remember(String slot, Object value) {
    memory.put(slot, value);
  }

  public void take(String slot, Object value) {
    List<Object> used = new ArrayList<>(taken(slot));
    used.add(value);
    taken.put(slot, used);
  }

  /** Forgets a predicate, and distrusts what the screen shows of it until that changes. */
  public void clear(String name) {
    Predicate predicate = app.predicate(name);
    forget(predicate, "not seen since the action");
    if (predicate.isKeyed()) {
      stale.add(name);
    } else {
      predicate.reads.keySet().forEach(variable -> stale.add(predicate.qualified(variable)));
    }
  }

  public void outdateLists() {
    for (Table table : tables.values()) {
      table.complete = false;
      table.outdated = true;
    }
  }

  void forget(Predicate predicate, String note) {
    if (predicate.isKeyed()) {
      tables.get(predicate.name).replace(Collections.emptyList());
      return;
    }
    for (String variable : predicate.variables.keySet()) {
      if (values.remove(predicate.qualified(variable)) != null) {
        notes.put(predicate.qualified(variable), note);
      }
    }
  }
}
