package vsac.runtime;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** The form in which a generated class hands one rule to the monitor. */
public final class Rule {
  /** What firing does: it lets an objective happen, or marks progress. NEVER does not fire. */
  public enum Kind {
    PERMIT,
    NEVER,
    MILESTONE
  }

  public final String name;
  public final Kind kind;
  public final String objective;
  private final BiFunction<State, Row, List<Failure>> check;
  BiConsumer<State, Row> fire;
  int times = 1;
  String sentence = "";
  String meaning = "";

  /** For each variable that the rule wants a value of, how many of its conditions constrain it. */
  final Map<String, Integer> wants = new HashMap<>();

  public Rule(
      String name, Kind kind, String objective, BiFunction<State, Row, List<Failure>> check) {
    this.name = name;
    this.kind = kind;
    this.objective = objective;
    this.check = check;
  }

  public Rule fire(BiConsumer<State, Row> updates) {
    fire = updates;
    return this;
  }

  public Rule times(int limit) {
    times = limit;
    return this;
  }

  public Rule sentence(String words) {
    sentence = words;
    return this;
  }

  public Rule meaning(String english) {
    meaning = english;
    return this;
  }

  public Rule wants(String variable, int conditions) {
    wants.put(variable, conditions);
    return this;
  }

  /** Whether it lets a reversible action through when no rule of the story fits. */
  boolean isFree() {
    return kind == Kind.PERMIT && name.equals(objective);
  }

  /** The failures that keep the rule from firing or, for NEVER, the objective from happening. */
  List<Failure> check(State state, Row row) {
    return check.apply(state, row).stream().map(each -> each.of(this)).collect(Collectors.toList());
  }
}
