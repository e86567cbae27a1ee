package vsac.runtime;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The questions that generated rules ask about the rows of a list that meet a condition. */
public final class Rows {
  private final State state;
  private final String name;
  private final Table table;

  /** Gives the failures of the condition's constraints on one row. Null if it has none. */
  private final Function<Row, List<Failure>> matcher;

  private Rows(State state, String name, Function<Row, List<Failure>> matcher) {
    this.state = state;
    this.name = name;
    this.table = state.tables.get(name);
    this.matcher = matcher;
  }

  public static Rows rows(State state, String predicate) {
    return new Rows(state, predicate, null);
  }

  public static Rows rows(State state, String predicate, Function<Row, List<Failure>> matcher) {
    return new Rows(state, predicate, matcher);
  }

  /** Nothing if a row matches, or else the failures of the row that comes nearest. */
  public List<Failure> some(int part) {
    List<String> key = table.predicate.key;
    Comparator<List<Failure>> byKey =
        Comparator.comparingLong(
            miss -> miss.stream().filter(f -> key.contains(f.variable)).count());
    Row focus = state.focus.get(name);
    List<Failure> nearest =
        (focus == null ? table.rows.values().stream() : Stream.of(focus))
            .map(this::misses)
            .min(byKey.thenComparingInt(List::size))
            .orElseGet(this::absent);
    return inPart(nearest, part);
  }

  /** Nothing if the whole list is read and each row passes. With no matcher, none does. */
  public List<Failure> every() {
    Failure present = new Failure(name, null, "exists", false, true, "there is a " + name);
    for (Row row : table.rows.values()) {
      List<Failure> failed = matcher == null ? Literals.list(present) : misses(row);
      if (!failed.isEmpty()) {
        return inPart(failed, Failure.NO_PART);
      }
    }
    if (table.complete) {
      return Collections.emptyList();
    }
    List<Failure> blank = misses(table.blank);
    String variable = blank.isEmpty() ? null : blank.get(0).variable;
    String reason = "the " + name + " list has not been read to its end";
    return Literals.list(
        new Failure(name, variable, "complete", true, false, reason).inPart(Failure.NO_PART));
  }

  /** Nothing if the relation holds for every count that is possible. */
  public List<Failure> countIs(String source, String op, Relation relation, Object operand) {
    Decimal fewest = Decimal.of(sure().size());
    Decimal most = table.complete ? Decimal.of(possible()) : null;
    if (operand != null && relation.holdsThroughout(fewest, most, operand)) {
      return Collections.emptyList();
    }
    String saw =
        most == null
            ? fewest + " in a list that has not been read to its end"
            : fewest.equals(most) ? most.toString() : "between " + fewest + " and " + most;
    Object expected = Values.toJson(operand);
    String reason = source + " " + op + " " + (expected == null ? "unknown" : expected);
    return Literals.list(
        new Failure(name, null, op, expected, fewest.toString(), reason + ", saw " + saw));
  }

  public Object count() {
    return isSettled() ? Decimal.of(sure().size()) : null;
  }

  public Object min(String variable) {
    return column(variable).flatMap(values -> values.min(Values::compare)).orElse(null);
  }

  public Object max(String variable) {
    return column(variable).flatMap(values -> values.max(Values::compare)).orElse(null);
  }

  public Object sum(String variable) {
    boolean lasts = state.app.variable(name + "." + variable).type == Type.DURATION;
    Object zero = lasts ? Duration.ZERO : Decimal.of(0);
    return column(variable).map(values -> values.reduce(zero, Values::add)).orElse(null);
  }

  public Object ascending(String variable) {
    return inOrder(variable, Values::compare);
  }

  public Object descending(String variable) {
    return inOrder(variable, (left, right) -> Values.compare(right, left));
  }

  private Boolean inOrder(String variable, Comparator<Object> order) {
    boolean placed = sure().stream().allMatch(row -> row.get(Predicate.POSITION) != null);
    return column(variable)
        .filter(values -> placed)
        .map(values -> values.collect(Collectors.toList()))
        .map(all -> all.equals(all.stream().sorted(order).collect(Collectors.toList())))
        .orElse(null);
  }

  /** A variable's values in the matching rows, if none is in doubt. */
  private Optional<Stream<Object>> column(String variable) {
    List<Object> values =
        sure().stream().map(row -> row.get(variable)).collect(Collectors.toList());
    return isSettled() && !values.contains(null) ? Optional.of(values.stream()) : Optional.empty();
  }

  private boolean isSettled() {
    return table.complete && possible() == sure().size();
  }

  private List<Row> sure() {
    return table.rows.entrySet().stream()
        .filter(each -> !Table.isDoubtful(each.getKey()) && misses(each.getValue()).isEmpty())
        .map(Map.Entry::getValue)
        .collect(Collectors.toList());
  }

  /** How many rows match, or might if their unknown values were known. */
  private long possible() {
    return table.rows.values().stream()
        .filter(row -> misses(row).stream().allMatch(f -> f.observed == null || f.expected == null))
        .count();
  }

  private List<Failure> misses(Row row) {
    return matcher == null ? Collections.emptyList() : matcher.apply(row);
  }

  private List<Failure> absent() {
    List<Failure> failed = misses(table.blank);
    Failure unseen = new Failure(name, null, "exists", true, null, "no " + name + " was seen");
    return failed.isEmpty() ? Literals.list(unseen) : failed;
  }

  private static List<Failure> inPart(List<Failure> failed, int part) {
    return failed.stream().map(each -> each.inPart(part)).collect(Collectors.toList());
  }
}
