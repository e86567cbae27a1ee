package vsac.runtime;

import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A monitor as an app uses it, with typed facts. It is safe to share between threads. */
public abstract class AppMonitor {
  private final Monitor monitor;
  private final Map<String, String> task;

  protected AppMonitor(
      App app,
      List<Rule> rules,
      List<Parameter> parameters,
      Fact given,
      LocalDate today,
      Map<String, String> saved) {
    Map<String, Object> values = given == null ? Collections.emptyMap() : given.values;
    if (saved != null && !saved.containsKey("today")) {
      throw Progress.refusal("it is not whole");
    }
    LocalDate first = saved == null ? today : LocalDate.parse(saved.get("today"));
    monitor = new Monitor(app, rules, parameters, values, first) {};
    task = Progress.task(rules, parameters, monitor.state);
    if (saved != null) {
      monitor.state.clock = LocalDate::now;
      Progress.restore(task, monitor, saved);
    }
  }

  /** What has happened so far, to store and to resume from. It holds no secret. */
  public final Map<String, String> state() {
    synchronized (monitor) {
      return Progress.save(task, monitor.state);
    }
  }

  /** This is the state now. */
  public final Verdict observe(Fact... facts) {
    return monitor.observe(update(facts));
  }

  /** These instances are gone. */
  public final Verdict remove(Fact... facts) {
    return monitor.remove(update(facts));
  }

  /** An ordinary step would cause this. It warns once if no open rule accepts it. */
  public final Verdict propose(Fact... facts) {
    return monitor.propose(update(facts));
  }

  /** Every check of one rule that fails now. */
  public final List<Failure> unmet(String rule) {
    return monitor.unmet(rule, Collections.emptyMap(), "");
  }

  /** The same, for a rule whose action is made on a row. */
  public final List<Failure> unmet(String rule, Fact row) {
    return monitor.unmet(rule, row.values, "");
  }

  /** The plan in plain words, with progress. */
  public final String roadmap() {
    return monitor.roadmap();
  }

  protected final Verdict rowsAre(String predicate, List<? extends Fact> rows) {
    List<Map<String, Object>> all = rows.stream().map(x -> x.values).collect(Collectors.toList());
    return monitor.list(Collections.singletonMap(predicate, all));
  }

  protected final Verdict ask(String action, Fact row, Fact[] expected, boolean spend) {
    Map<String, Map<String, Object>> expect = expected.length == 0 ? null : update(expected);
    Map<String, Object> target = row == null ? null : row.values;
    return spend
        ? monitor.attempt(action, expect, target)
        : monitor.permits(action, expect, target);
  }

  private static Map<String, Map<String, Object>> update(Fact[] facts) {
    Map<String, Map<String, Object>> update = new LinkedHashMap<>();
    for (Fact fact : facts) {
      if (fact.predicate.isEmpty() || update.put(fact.predicate, fact.values) != null) {
        throw new IllegalArgumentException("an update takes one fact for each predicate");
      }
    }
    return update;
  }
}
