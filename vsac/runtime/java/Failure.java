package vsac.runtime;

import java.util.LinkedHashMap;
import java.util.Map;

/** One check that did not hold. Values are in their JSON form, and null is unknown. */
public final class Failure {
  public static final String MASK = "\u2022\u2022\u2022";

  static final int NO_PART = -1;

  /** Empty if no one rule is to blame. */
  public final String rule;

  /** The words of the story that the rule came from. */
  public final String sentence;

  public final String predicate;
  public final String variable;
  public final String op;
  public final Object expected;
  public final Object observed;

  /** Such as "time &lt; 19:00, saw 19:30". */
  public final String reason;

  /** Which of the rule's conditions on this predicate it belongs to. */
  final int part;

  /** A failure of no rule in particular. */
  public Failure(
      String predicate, String variable, String op, Object expected, Object observed, String why) {
    this.rule = "";
    this.sentence = "";
    this.predicate = predicate;
    this.variable = variable;
    this.op = op;
    this.expected = expected;
    this.observed = observed;
    this.reason = why;
    this.part = 0;
  }

  private Failure(Failure other, String rule, String sentence, int part) {
    this.rule = rule;
    this.sentence = sentence;
    this.predicate = other.predicate;
    this.variable = other.variable;
    this.op = other.op;
    this.expected = other.expected;
    this.observed = other.observed;
    this.reason = other.reason;
    this.part = part;
  }

  public Failure of(Rule blamed) {
    return new Failure(this, blamed.name, blamed.sentence, part);
  }

  Failure inPart(int number) {
    return new Failure(this, rule, sentence, number);
  }

  /** Whether it says that its rule can fire no more. */
  public boolean closes() {
    return op.equals("open");
  }

  /** Whether it is about a variable, named as in "Transfer.amount". */
  public boolean concerns(String name) {
    return variable != null && name.equals(predicate + "." + variable);
  }

  public String message() {
    return rule.isEmpty() ? reason : rule + " failed: " + reason;
  }

  public Map<String, Object> toJson() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("rule", rule);
    json.put("predicate", predicate);
    json.put("variable", variable);
    json.put("op", op);
    json.put("expected", expected);
    json.put("observed", observed);
    json.put("reason", reason);
    json.put("sentence", sentence);
    return json;
  }
}
