package vsac.runtime;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What has happened in a run, as texts by name. What was observed is not kept, nor any secret. */
final class Progress {
  private Progress() {}

  /** What a run is about: its rules, and the parameters that decide its verdicts. */
  static Map<String, String> task(List<Rule> rules, List<Parameter> parameters, State state) {
    Map<String, String> task = new TreeMap<>();
    task.put("version", "1");
    task.put(
        "rules",
        rules.stream()
            .filter(rule -> rule.kind != Rule.Kind.NEVER)
            .map(rule -> rule.name + ": " + rule.meaning)
            .collect(Collectors.joining("\n")));
    for (Parameter each : parameters) {
      Object value = state.given(each.name);
      if (each.isSaved) {
        boolean isNumber = value instanceof Decimal;
        Object exact = isNumber ? new Decimal(((Decimal) value).exact.stripTrailingZeros()) : value;
        task.put("$" + each.name, text(exact));
      }
    }
    return task;
  }

  static Map<String, String> save(Map<String, String> task, State state) {
    Map<String, String> saved = new TreeMap<>(task);
    saved.put("today", state.today.toString());
    state.counts.forEach((name, count) -> saved.put("count:" + name, count.toString()));
    state.memory.forEach(
        (slot, value) -> {
          if (value != null && !variable(state, slot).secret) {
            saved.put("memory:" + slot, text(value));
          }
        });
    state.taken.forEach(
        (slot, values) -> {
          for (int at = 0; at < values.size(); at++) {
            boolean isSecret = variable(state, slot).secret;
            saved.put("taken" + at + ":" + slot, isSecret ? "" : text(values.get(at)));
          }
        });
    // A map that was stored in part must not pass for an earlier point of the run.
    saved.put("size", String.valueOf(saved.size()));
    return saved;
  }

  static void restore(Map<String, String> task, Monitor monitor, Map<String, String> saved) {
    for (String name : task.keySet()) {
      if (!task.get(name).equals(saved.get(name))) {
        throw refusal("it differs in " + name.replace("$", "the parameter "));
      }
    }
    if (!String.valueOf(saved.size() - 1).equals(saved.get("size"))) {
      throw refusal("it is not whole");
    }
    State state = monitor.state;
    for (Map.Entry<String, String> each : saved.entrySet()) {
      String key = each.getKey();
      String slot = key.substring(key.indexOf(':') + 1);
      if (key.startsWith("count:")) {
        state.counts.put(slot, Math.max(0, Integer.parseInt(each.getValue())));
      } else if (key.startsWith("memory:")) {
        state.remember(slot, value(monitor, slot, each.getValue()));
      } else if (key.startsWith("taken")) {
        if (variable(state, slot).secret) {
          throw refusal("a distinct rule has used a secret, which is not saved");
        }
        state.take(slot, value(monitor, slot, each.getValue()));
      }
    }
  }

  private static String text(Object value) {
    Object json = Values.toJson(value);
    return json instanceof Collection
        ? ((Collection<?>) json).stream().map(each -> each + "\n").collect(Collectors.joining())
        : json.toString();
  }

  private static Object value(Monitor monitor, String slot, String text) {
    String name = slot.substring(slot.indexOf('.') + 1);
    if (variable(monitor.state, slot).type != Type.SET) {
      return monitor.literal(name, text);
    }
    String[] members = text.isEmpty() ? new String[0] : text.split("\n");
    return monitor.state.readAs(name, Arrays.asList(members));
  }

  private static Variable variable(State state, String slot) {
    return state.app.variable(slot.substring(slot.indexOf('.') + 1));
  }

  static IllegalArgumentException refusal(String cause) {
    return new IllegalArgumentException("cannot resume from this state: " + cause);
  }
}
