package vsac.runtime;

import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** An app's predicates and actions, as a monitor needs them. */
public final class App {
  final LocaleTable locale;
  final Map<String, Predicate> predicates = new LinkedHashMap<>();

  /** Every variable, by a name such as "Transfer.amount". */
  final Map<String, Variable> variables = new HashMap<>();

  /** Each action, with the predicate of the row that it is judged on, or "". */
  final Map<String, String> actions;

  public App(LocaleTable locale, List<Predicate> declared, Map<String, String> actions) {
    this.locale = locale;
    this.actions = actions;
    for (Predicate predicate : declared) {
      predicates.put(predicate.name, predicate);
      predicate.variables.forEach((name, each) -> variables.put(predicate.qualified(name), each));
    }
  }

  Predicate predicate(String name) {
    if (!predicates.containsKey(name)) {
      throw new IllegalArgumentException("the app declares no predicate " + name);
    }
    return predicates.get(name);
  }

  Variable variable(String name) {
    if (!variables.containsKey(name)) {
      throw new IllegalArgumentException("the app declares no variable " + name);
    }
    return variables.get(name);
  }

  public List<String> keyOf(String predicate) {
    return Collections.unmodifiableList(predicate(predicate).key);
  }

  public Set<String> predicates() {
    return Collections.unmodifiableSet(predicates.keySet());
  }

  /** The full names of the variables that a screen shows. */
  public List<String> readsOf(String name) {
    Predicate predicate = predicate(name);
    return predicate.reads.keySet().stream().map(predicate::qualified).collect(Collectors.toList());
  }

  public boolean isKept(String name) {
    return predicate(name).keepAlways || !predicate(name).keep.isEmpty();
  }

  /** The variable's value if its element showed this text, or null. */
  public Object namedBy(String name, String text, LocalDate today) {
    Variable variable = variable(name);
    String part =
        variable.pattern.isEmpty() ? null : Reading.extract(variable.pattern, Text.clean(text));
    return Values.parse(variable, part == null ? text : part, locale, today, true);
  }

  public List<Selector> onOf(String predicate) {
    return predicate(predicate).on;
  }

  public Selector rowsOf(String predicate) {
    return predicate(predicate).rows;
  }

  public List<Selector> emptyOf(String predicate) {
    return predicate(predicate).empty;
  }

  /** Where a screen shows a variable, named as in "Transfer.amount". Null if none does. */
  public Selector readOf(String name) {
    return variable(name).read;
  }

  /** Where screens show the secret variables. */
  public List<Selector> secretReads() {
    return variables.values().stream()
        .filter(variable -> variable.secret && variable.read != null)
        .map(variable -> variable.read)
        .collect(Collectors.toList());
  }

  public boolean hasSecrets() {
    return variables.values().stream().anyMatch(variable -> variable.secret);
  }

  /** The predicate of the row that an objective is judged on, or "". */
  public String rowOf(String objective) {
    return actions.getOrDefault(objective, "");
  }
}
