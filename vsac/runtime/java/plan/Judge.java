package vsac.runtime.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vsac.runtime.Checks;
import vsac.runtime.Failure;
import vsac.runtime.Literals;
import vsac.runtime.Monitor;
import vsac.runtime.Row;
import vsac.runtime.Rule;
import vsac.runtime.Verdict;

/** Asks the monitor a plan's questions, and blames the right rule for a block. */
final class Judge {
  /** What kept a value that was tried from being judged, since the last action. */
  final List<Failure> doubts = new ArrayList<>();

  /** The states that values have been tried in. */
  final Set<List<Object>> tries = new HashSet<>();

  private final Monitor monitor;
  private final Function<String, RowList> lists;

  Judge(Monitor monitor, Function<String, RowList> lists) {
    this.monitor = monitor;
    this.lists = lists;
  }

  /** For an action on a row, the failures of the row that comes nearest. */
  List<Failure> unmet(Holds test) {
    String on = monitor.app.rowOf(monitor.rule(test.rule).objective);
    return IntStream.range(0, on.isEmpty() ? 0 : lists.apply(on).rows.size())
        .mapToObj(at -> test.among(monitor.unmet(test.rule, lists.apply(on).target(at).values, "")))
        .min(Comparator.comparingInt(List::size))
        .orElseGet(() -> test.among(monitor.unmet(test.rule, Row.EMPTY.values, "")));
  }

  void tried(List<Failure> failed) {
    if (doubts.isEmpty() && failed.stream().allMatch(each -> each.observed == null)) {
      doubts.addAll(failed);
    }
  }

  /** Each value that a rule lists suits it, and differs from those before. */
  void doubtIfIgnored(Holds test, List<Failure> failed, Stream<String> watched) {
    String variable = test.variables.get(0);
    List<Object> state = new ArrayList<>(Literals.list(test.rule, test.variables));
    watched
        .filter(
            each ->
                test.variables.indexOf(each) < 1
                    && monitor.app.keyOf(each.split("\\.")[0]).isEmpty())
        .forEach(each -> state.add(monitor.value(each)));
    if (!tries.add(state)
        || failed.stream()
            .anyMatch(each -> each.concerns(variable) && !(each.observed instanceof Boolean))) {
      doubt(test.rule, "the app did not take each " + variable.split("\\.", 2)[1]);
    }
  }

  /** After an action, what the app has turned down may be on offer. */
  void forgetTries() {
    doubts.clear();
    tries.clear();
  }

  void doubt(String rule, String reason) {
    if (doubts.isEmpty() && !reason.isEmpty()) {
      doubts.add(new Failure(null, null, "tried", true, false, reason).of(monitor.rule(rule)));
    }
  }

  void requireNoDoubts(String done, boolean isPermitted) {
    doubts.removeIf(each -> each.rule.equals(done));
    // Where Done is blocked anyway, the value that the app took says more than our doubt of it.
    if (!doubts.isEmpty() && (isPermitted || !doubts.get(0).op.equals("tried"))) {
      throw new Stopped("Done was blocked: a choice could not be judged", doubts);
    }
  }

  /** The row that an objective is made on. It has no values if there is none. */
  Row targetOf(String objective) {
    String on = monitor.app.rowOf(objective);
    return on.isEmpty() ? Row.EMPTY : lists.apply(on).target(lists.apply(on).picked);
  }

  /** The first row that meets the rule, and that nothing forbids if there is such a one. */
  int pick(String name, String predicate) {
    Rule rule = monitor.rule(name);
    RowList list = lists.apply(predicate);
    if (list.rows.isEmpty()) {
      String reason = "the " + predicate + " list is empty";
      Failure empty = new Failure(predicate, null, "exists", true, false, reason).of(rule);
      throw new Stopped("no " + predicate + " row meets " + name, Literals.list(empty));
    }
    List<List<Failure>> misses = new ArrayList<>();
    for (int at = 0; at < list.rows.size(); at++) {
      List<Failure> failed =
          new ArrayList<>(monitor.unmet(name, list.target(at).values, predicate));
      failed.removeIf(each -> !predicate.equals(each.predicate));
      misses.add(failed);
    }
    List<String> key = monitor.app.keyOf(predicate);
    boolean actsOnRow = monitor.app.rowOf(rule.objective).equals(predicate);
    Comparator<Integer> byKey =
        Comparator.comparingLong(
            at -> misses.get(at).stream().filter(f -> key.contains(f.variable)).count());
    Comparator<Integer> nearest =
        byKey
            .thenComparingInt(at -> misses.get(at).size())
            .thenComparing(
                at ->
                    actsOnRow
                        && !monitor
                            .permits(rule.objective, null, list.target(at).values)
                            .allowed());
    int best = IntStream.range(0, misses.size()).boxed().min(nearest).orElse(0);
    if (!misses.get(best).isEmpty()) {
      throw new Stopped("no " + predicate + " row meets " + name, misses.get(best));
    }
    return best;
  }

  /** Gives the rule that allows it. {@code tried} are the rules given up for {@code rule}. */
  String enforce(Verdict verdict, String rule, List<String> tried) {
    if (verdict.allowed()) {
      return verdict.rule;
    }
    List<Failure> givenUp = givenUp(tried);
    String message =
        givenUp.isEmpty()
            ? monitor.rule(rule).objective + " was blocked"
            : "none of " + String.join(", ", tried) + ", " + rule + " permits a next step";
    throw new Stopped(message, Checks.all(givenUp, blamed(verdict, rule)));
  }

  List<Failure> givenUp(List<String> tried) {
    List<Failure> failed = new ArrayList<>();
    tried.forEach(each -> failed.addAll(unmet(new Holds(each))));
    return failed;
  }

  /** The failures of the rule that the plan meant to use, and of any {@code never}. */
  List<Failure> blamed(Verdict verdict, String rule) {
    List<Failure> blamed = new ArrayList<>(verdict.failed);
    blamed.removeIf(
        each ->
            !each.rule.isEmpty()
                && !each.rule.equals(rule)
                && monitor.rule(each.rule).kind != Rule.Kind.NEVER);
    return blamed.isEmpty() ? verdict.failed : blamed;
  }
}
