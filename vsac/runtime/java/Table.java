package vsac.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The known instances of a keyed predicate. */
final class Table {
  final Predicate predicate;
  final Row blank;

  /**
   * A row whose key is unknown or taken may be a second sight of another row. Such a doubtful row
   * is filed under a number, where the others are filed under their key.
   */
  final Map<Object, Row> rows = new LinkedHashMap<>();

  boolean complete;

  /** An action has happened since the rows were read. */
  boolean outdated;

  Table(Predicate predicate) {
    this.predicate = predicate;
    this.blank = Row.of(predicate.variables.keySet(), name -> null);
  }

  static boolean isDoubtful(Object key) {
    return key instanceof Integer;
  }

  Table copy() {
    Table table = new Table(predicate);
    table.rows.putAll(rows);
    table.complete = complete;
    table.outdated = outdated;
    return table;
  }

  List<Object> keyOf(Row row) {
    List<Object> key = Literals.each(predicate.key, row::get);
    return key.contains(null) ? null : key;
  }

  /** The rows with their positions. */
  List<Row> numbered(List<Row> all) {
    List<Row> numbered = new ArrayList<>();
    for (Row row : all) {
      Decimal position = Decimal.of(numbered.size() + 1);
      numbered.add(predicate.rows == null ? row : row.with(Predicate.POSITION, position));
    }
    return numbered;
  }

  /** Holds just these rows. Rows with one key keep only the values that they agree on. */
  void replace(List<Row> given) {
    Map<List<Object>, List<Row>> twins = new HashMap<>();
    given.forEach(row -> twins.computeIfAbsent(keyOf(row), key -> new ArrayList<>()).add(row));
    Map<List<Object>, Row> shared = new HashMap<>();
    rows.clear();
    for (Row row : given) {
      List<Object> key = keyOf(row);
      Row kept = row;
      if (key != null && twins.get(key).size() > 1) {
        kept = shared.computeIfAbsent(key, same -> agreed(twins.get(same)));
        if (predicate.rows != null) {
          kept = kept.with(Predicate.POSITION, row.get(Predicate.POSITION));
        }
      }
      rows.put(key == null || rows.containsKey(key) ? rows.size() : key, blank.with(kept));
    }
    complete = false;
    outdated = false;
  }

  void update(Row values) {
    dropDoubtful();
    List<Object> key = keyOf(values);
    if (key != null) {
      rows.put(key, rows.getOrDefault(key, blank).with(values));
      return;
    }
    // It may be about any instance, or about a new one.
    Row lost = Row.of(values.values.keySet(), name -> null).without(predicate.key);
    rows.replaceAll((each, row) -> row.with(lost));
    complete = false;
  }

  void remove(Row values) {
    dropDoubtful();
    List<Object> key = keyOf(values);
    if (key == null || predicate.key.contains(Predicate.POSITION)) {
      replace(Collections.emptyList());
    } else if (rows.remove(key) != null && predicate.rows != null) {
      rows.replaceAll((each, row) -> row.with(Predicate.POSITION, null));
    }
  }

  /** Takes in the rows on a screen. A row lacks the variables that the screen cuts off. */
  void show(List<Row> visible, boolean scrolls) {
    // Where nothing is cut off, what a row lacks has gone.
    Row gone = scrolls ? Row.EMPTY : Row.of(predicate.reads.keySet(), name -> null);
    List<Row> shown = visible.stream().map(gone::with).collect(Collectors.toList());
    if (!outdated && holdsRun(shown, scrolls)) {
      return;
    }
    List<Row> all = new ArrayList<>();
    if (scrolls && !outdated && !predicate.key.contains(Predicate.POSITION)) {
      Set<Object> keys = shown.stream().map(this::keyOf).collect(Collectors.toSet());
      for (Map.Entry<Object, Row> known : rows.entrySet()) {
        if (!keys.contains(known.getKey()) && !isDoubtful(known.getKey())) {
          all.add(known.getValue().with(Predicate.POSITION, null));
        }
      }
    }
    all.addAll(shown);
    replace(scrolls ? all : numbered(all));
  }

  /** What is known of the instance that these values pick out. */
  Row lookup(Row target) {
    List<Object> key = keyOf(target);
    if (key != null && rows.keySet().stream().noneMatch(Table::isDoubtful)) {
      return rows.getOrDefault(key, blank);
    }
    List<String> names = new ArrayList<>(key != null ? predicate.key : target.values.keySet());
    names.removeIf(name -> target.get(name) == null);
    Row clues = Row.of(names, target::get);
    List<Row> candidates = new ArrayList<>(rows.values());
    candidates.removeIf(row -> names.isEmpty() || !row.covers(clues));
    return agreed(candidates);
  }

  private Row agreed(List<Row> same) {
    return Row.of(
        predicate.variables.keySet(),
        name -> Values.only(same.stream().map(row -> row.get(name)).collect(Collectors.toSet())));
  }

  private void dropDoubtful() {
    if (rows.keySet().removeIf(Table::isDoubtful)) {
      complete = false;
    }
  }

  private boolean holdsRun(List<Row> shown, boolean scrolls) {
    List<Row> known = new ArrayList<>(rows.values());
    if (known.size() != shown.size() && !(scrolls && !shown.isEmpty())) {
      return false;
    }
    return IntStream.rangeClosed(0, known.size() - shown.size())
        .anyMatch(
            start ->
                IntStream.range(0, shown.size())
                    .allMatch(at -> known.get(start + at).covers(shown.get(at))));
  }
}
