package vsac.runtime;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Brings reported values into a monitor's state. */
final class Updates {
  private Updates() {}

  static Row parseRow(State state, String name, Map<String, ?> raw) {
    Predicate predicate = state.app.predicate(name);
    return Row.of(raw.keySet(), each -> state.readAs(predicate.qualified(each), raw.get(each)));
  }

  /** Throws IllegalArgumentException, before anything changes, if the app does not declare it. */
  static Map<String, Row> parse(State state, Map<String, ? extends Map<String, ?>> update) {
    Map<String, Row> parsed = new LinkedHashMap<>();
    update.forEach((name, values) -> parsed.put(name, parseRow(state, name, values)));
    return parsed;
  }

  /** All that is known of the row that an action names. The screen overrules the caller. */
  static Row tappedRow(State state, String predicate, Map<String, ?> target) {
    Table table = state.tables.get(predicate);
    Row values = parseRow(state, predicate, target);
    Row known = table.lookup(values);
    if (state.hasScreen && !table.predicate.reads.isEmpty()) {
      values =
          values.without(table.predicate.reads.keySet()).without(Literals.list(Predicate.POSITION));
    }
    return known.with(values);
  }

  static void apply(State state, String name, Row row, Map<String, ?> raw) {
    if (state.tables.containsKey(name)) {
      state.tables.get(name).update(row);
      return;
    }
    for (String variable : row.values.keySet()) {
      List<Object> found = Collections.singletonList(raw.get(variable));
      set(state, name + "." + variable, row.get(variable), found);
    }
  }

  /** Applies what a step is said to cause. What a screen can show, only the screen may say. */
  static void claim(State state, String name, Row said, Map<String, ?> raw) {
    Predicate predicate = state.app.predicate(name);
    Row row = said;
    if (!predicate.reads.isEmpty() && !state.hasScreen) {
      state.claimed.add(name);
    } else if (!predicate.reads.isEmpty()) {
      row = predicate.isKeyed() ? Row.EMPTY : said.without(predicate.reads.keySet());
    }
    if (!row.values.isEmpty()) {
      apply(state, name, row, raw);
    }
  }

  /** {@code found} is what the value was read from. */
  static void set(State state, String name, Object value, List<Object> found) {
    state.values.put(name, value);
    if (value == null) {
      state.notes.put(name, Advice.unreadable(state, state.app.variable(name), found));
    }
  }
}
