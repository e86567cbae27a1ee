package vsac.runtime;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The events that every generated monitor takes. It is safe to share between threads.
 *
 * <p>An update maps predicates to their variables' values, typed or as display text; null is
 * unknown. One that the app does not declare throws IllegalArgumentException, and changes nothing.
 */
public abstract class Monitor {
  public static final String DONE = "Done";

  public final App app;
  private final List<Rule> rules;
  private final Map<String, String> selectorParameters = new HashMap<>();
  State state;
  private Map<String, Row> warned;

  /** {@code fixed} is the day of the run and stops the clock. If null, the run begins today. */
  protected Monitor(
      App app,
      List<Rule> rules,
      List<Parameter> parameters,
      Map<String, ?> given,
      LocalDate fixed) {
    LocalDate today = fixed == null ? LocalDate.now() : fixed;
    Map<String, Object> values = new HashMap<>();
    parameters.forEach(each -> values.put(each.name, each.value(given, app.locale, today)));
    for (String name : given.keySet()) {
      if (!values.containsKey(name)) {
        throw new IllegalArgumentException("the spec has no parameter " + name);
      }
    }
    values.forEach((name, value) -> selectorParameters.put(name, "" + Values.toJson(value)));
    this.app = app;
    this.rules = rules;
    this.state = new State(app, today, values);
    if (fixed == null) {
      state.clock = LocalDate::now;
    }
    reachMilestones(state);
  }

  /** This is the state now. */
  public final synchronized Verdict observe(Map<String, ? extends Map<String, ?>> update) {
    Updates.parse(state, update)
        .forEach((name, row) -> Updates.apply(state, name, row, update.get(name)));
    return noted();
  }

  /** Observes through the selectors. */
  public final synchronized Verdict screen(Screen screen) {
    for (Predicate predicate : app.predicates.values()) {
      if (!predicate.reads.isEmpty() || !predicate.on.isEmpty() || predicate.rows != null) {
        new ScreenUpdate(state, new Reading(screen, predicate, selectorParameters)).takeIn();
      }
    }
    state.hasScreen = true;
    return noted();
  }

  /** These instances are gone. */
  public final synchronized Verdict remove(Map<String, ? extends Map<String, ?>> update) {
    for (Map.Entry<String, Row> each : Updates.parse(state, update).entrySet()) {
      if (state.tables.containsKey(each.getKey())) {
        state.tables.get(each.getKey()).remove(each.getValue());
      } else {
        state.forget(app.predicate(each.getKey()), "it was removed");
      }
    }
    return noted();
  }

  /** These are all the instances, in order. */
  public final synchronized Verdict list(
      Map<String, ? extends List<? extends Map<String, ?>>> lists) {
    Map<Table, List<Row>> parsed = new HashMap<>();
    for (String name : lists.keySet()) {
      if (!app.predicate(name).isKeyed()) {
        throw new IllegalArgumentException(name + " has no key, so it is not a list");
      }
      List<Row> rows = new ArrayList<>();
      lists.get(name).forEach(raw -> rows.add(Updates.parseRow(state, name, raw)));
      parsed.put(state.tables.get(name), rows);
    }
    for (Table table : parsed.keySet()) {
      table.replace(table.numbered(parsed.get(table)));
      table.complete = true;
    }
    return noted();
  }

  /** An ordinary step would cause this update. It warns once if no open rule accepts it. */
  public final synchronized Verdict propose(Map<String, ? extends Map<String, ?>> update) {
    Map<String, Row> parsed = Updates.parse(state, update);
    List<Failure> failed =
        parsed.equals(warned)
            ? Collections.emptyList()
            : Feedback.objections(rules, state, parsed, update);
    warned = failed.isEmpty() ? null : parsed;
    if (!failed.isEmpty()) {
      return Verdict.warn(failed);
    }
    parsed.forEach((name, row) -> Updates.claim(state, name, row, update.get(name)));
    return noted();
  }

  /** An action or Done is about to happen. If it is allowed, it counts as done. */
  public final Verdict attempt(String action) {
    return attempt(action, null, null);
  }

  /** With the update that the action carries, and the row that it acts on. Either may be null. */
  public final synchronized Verdict attempt(
      String action, Map<String, ? extends Map<String, ?>> expect, Map<String, ?> target) {
    return judge(action, expecting(expect), target, true);
  }

  /** As an attempt, but changes nothing. */
  public final synchronized Verdict permits(
      String action, Map<String, ? extends Map<String, ?>> expect, Map<String, ?> target) {
    return judge(action, expecting(expect), target, false);
  }

  /** The plan in plain words, with progress. */
  public final synchronized String roadmap() {
    return Feedback.roadmap(rules, state);
  }

  /**
   * Every check of one rule that fails now. A milestone that is reached has none. Unless {@code
   * predicate} is empty, the conditions on it are judged on the target's values alone.
   */
  public final synchronized List<Failure> unmet(
      String name, Map<String, ?> target, String predicate) {
    Rule rule = rule(name);
    if (rule.kind == Rule.Kind.MILESTONE && state.count(name) > 0) {
      return Collections.emptyList();
    }
    String on = app.rowOf(rule.objective);
    boolean elsewhere = !predicate.isEmpty() && !predicate.equals(on);
    Row row = on.isEmpty() || elsewhere ? Row.EMPTY : Updates.tappedRow(state, on, target);
    State judged = state;
    if (elsewhere) {
      judged = state.copy();
      if (state.tables.containsKey(predicate)) {
        judged.focus.put(predicate, Updates.tappedRow(state, predicate, target));
      } else {
        Updates.apply(judged, predicate, Updates.parseRow(state, predicate, target), target);
      }
    }
    return rule.check(judged, row);
  }

  /** Each row on a screen with its values, in order. */
  public final synchronized Map<Node, Row> rows(Screen screen, String predicate) {
    Reading reading = new Reading(screen, app.predicate(predicate), selectorParameters);
    Map<Node, Row> rows = new LinkedHashMap<>();
    reading
        .instances()
        .forEach(node -> rows.put(node, new ScreenUpdate(state, reading).values(node)));
    return rows;
  }

  /** The typed value of "Cart.total", or of a remembered "R1.Cart.total". Null is unknown. */
  public final synchronized Object value(String name) {
    return state.memory.containsKey(name) ? state.remembered(name) : state.value(name);
  }

  /** The typed value of a parameter. */
  public final synchronized Object given(String name) {
    return state.given(name);
  }

  /** The text that each parameter stands for in a selector. */
  public final Map<String, String> selectorParameters() {
    return new HashMap<>(selectorParameters);
  }

  public final synchronized LocalDate today() {
    return state.today;
  }

  /** A day as the rules spell it, such as "next Tuesday". Null for any other text. */
  public final synchronized LocalDate namedDay(String text) {
    return state.namedDay(text);
  }

  /** A variable's value, from its literal in the rules. */
  public final synchronized Object literal(String variable, String text) {
    boolean isNumber = app.variable(variable).type == Type.NUMBER;
    return isNumber ? Literals.number(text) : state.readAs(variable, text);
  }

  public final boolean isPageOf(Screen screen, String predicate) {
    return new Reading(screen, app.predicate(predicate), selectorParameters).isPage();
  }

  /** Whether an action has cleared a list, and screens have shown it unchanged since. */
  public final synchronized boolean isStale(String predicate) {
    return state.stale.contains(predicate);
  }

  public final Rule rule(String name) {
    return rules.stream()
        .filter(rule -> rule.name.equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("the spec has no rule " + name));
  }

  private State expecting(Map<String, ? extends Map<String, ?>> expect) {
    if (expect == null) {
      return state;
    }
    State next = state.copy();
    Updates.parse(next, expect)
        .forEach((name, row) -> Updates.claim(next, name, row, expect.get(name)));
    reachMilestones(next);
    return next;
  }

  private Verdict judge(String action, State next, Map<String, ?> target, boolean spend) {
    if (!action.equals(DONE) && !app.actions.containsKey(action)) {
      return Verdict.refuse(action, "declared", "The app declares no action " + action);
    }
    String on = app.rowOf(action);
    if (!on.isEmpty() && (target == null || target.isEmpty())) {
      return Verdict.refuse(action, "target", "It needs the " + on + " row it acts on");
    }
    Row row = on.isEmpty() ? Row.EMPTY : Updates.tappedRow(next, on, target);
    List<Failure> forbidden = new ArrayList<>();
    rules(Rule.Kind.NEVER, action).forEach(rule -> forbidden.addAll(rule.check(next, row)));
    List<Failure> unmet = new ArrayList<>();
    for (Rule rule : rules(Rule.Kind.PERMIT, action)) {
      List<Failure> failed = rule.check(next, row);
      if (!failed.isEmpty()) {
        unmet.addAll(failed);
      } else if (!forbidden.isEmpty()) {
        return Verdict.block(action, forbidden);
      } else {
        if (spend) {
          rule.fire.accept(next, row);
          state = next;
          reachMilestones(next);
        }
        return Verdict.allow(rule);
      }
    }
    if (unmet.isEmpty()) {
      unmet.add(new Failure(null, null, "permitted", true, false, "No rule permits it"));
    }
    return Verdict.block(action, Checks.all(forbidden, unmet));
  }

  private List<Rule> rules(Rule.Kind kind, String objective) {
    return rules.stream()
        .filter(rule -> rule.kind == kind && rule.objective.equals(objective))
        .collect(Collectors.toList());
  }

  private Verdict noted() {
    reachMilestones(state);
    return Verdict.NOTED;
  }

  private void reachMilestones(State next) {
    // One milestone may rest on another, wherever that stands in the file.
    for (boolean reached = true; reached; ) {
      reached = false;
      for (Rule rule : rules) {
        boolean isWaiting = rule.kind == Rule.Kind.MILESTONE && next.count(rule.name) == 0;
        if (isWaiting && rule.check(next, Row.EMPTY).isEmpty()) {
          rule.fire.accept(next, Row.EMPTY);
          reached = true;
        }
      }
    }
  }
}
