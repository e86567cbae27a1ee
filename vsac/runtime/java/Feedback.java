package vsac.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The soft check and the roadmap. */
final class Feedback {
  private Feedback() {}

  /** The failures on each proposed variable that open rules constrain and none accepts. */
  static List<Failure> objections(
      List<Rule> rules,
      State state,
      Map<String, Row> parsed,
      Map<String, ? extends Map<String, ?>> raw) {
    Map<Rule, List<Failure>> results = tryOpenRules(rules, state.copy(), parsed, raw);
    List<Failure> found = new ArrayList<>();
    for (Map.Entry<String, Row> each : parsed.entrySet()) {
      for (String variable : each.getValue().values.keySet()) {
        found.addAll(against(each.getKey() + "." + variable, results));
      }
    }
    return found;
  }

  static String roadmap(List<Rule> rules, State state) {
    StringJoiner lines = new StringJoiner("\n");
    for (Rule rule : rules) {
      if (rule.isFree()) {
        continue;
      }
      String row = state.app.rowOf(rule.objective);
      List<Failure> failed = rule.check(state, Row.EMPTY);
      String status = status(rule, state.count(rule.name), failed);
      boolean counted = rule.times > 1 && rule.kind != Rule.Kind.NEVER;
      String progress = counted ? ", " + state.count(rule.name) + " of " + rule.times : "";
      lines.add("[" + status + progress + "] " + rule.name + ": " + rule.meaning);
      for (Failure each : failed) {
        if (status.equals("waiting") && !row.equals(each.predicate)) {
          lines.add("    not yet: " + each.reason);
        }
      }
    }
    return lines.toString();
  }

  private static String status(Rule rule, int fired, List<Failure> failed) {
    if (rule.kind == Rule.Kind.NEVER) {
      return "always";
    }
    if (fired >= rule.times) {
      return "done";
    }
    return failed.isEmpty() ? "ready" : failed.get(0).closes() ? "closed" : "waiting";
  }

  private static List<Failure> against(String name, Map<Rule, List<Failure>> results) {
    List<Failure> against = new ArrayList<>();
    for (Map.Entry<Rule, List<Failure>> result : results.entrySet()) {
      if (!result.getKey().wants.containsKey(name)) {
        continue;
      }
      List<Failure> own = new ArrayList<>(result.getValue());
      own.removeIf(each -> !each.concerns(name) || each.part == Failure.NO_PART);
      long refusing = own.stream().map(each -> each.part).distinct().count();
      if (refusing < result.getKey().wants.get(name)) {
        return Collections.emptyList();
      }
      against.addAll(own);
    }
    return against;
  }

  /** Checks the rules as if the update had happened, and its instances were the only ones. */
  private static Map<Rule, List<Failure>> tryOpenRules(
      List<Rule> rules,
      State state,
      Map<String, Row> parsed,
      Map<String, ? extends Map<String, ?>> raw) {
    Map<String, Row> rows = new HashMap<>();
    for (Map.Entry<String, Row> each : parsed.entrySet()) {
      Table table = state.tables.get(each.getKey());
      if (table == null) {
        Updates.apply(state, each.getKey(), each.getValue(), raw.get(each.getKey()));
      } else {
        Row row = table.lookup(each.getValue()).with(each.getValue());
        rows.put(each.getKey(), row);
        table.replace(Literals.list(row));
      }
    }
    Map<Rule, List<Failure>> results = new LinkedHashMap<>();
    for (Rule rule : rules) {
      Row row = rows.getOrDefault(state.app.rowOf(rule.objective), Row.EMPTY);
      List<Failure> failed = rule.check(state, row);
      if (!rule.wants.isEmpty() && (failed.isEmpty() || !failed.get(0).closes())) {
        results.put(rule, failed);
      }
    }
    return results;
  }
}
