package vsac.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;

/** The checks of generated rules. Each gives its failures, and none only if it is known to hold. */
public final class Checks {
  private Checks() {}

  @SafeVarargs
  public static List<Failure> all(List<Failure>... checks) {
    List<Failure> failed = new ArrayList<>();
    for (List<Failure> check : checks) {
      failed.addAll(check);
    }
    return failed;
  }

  @SafeVarargs
  public static List<Failure> any(List<Failure>... checks) {
    if (checks.length == 0) {
      return Literals.list(new Failure(null, null, "never", false, true, "it is never allowed"));
    }
    List<Failure> failed = new ArrayList<>();
    for (List<Failure> check : checks) {
      if (check.isEmpty()) {
        return check;
      }
      failed.addAll(check);
    }
    return failed;
  }

  /** The rule can fire no more. */
  public static List<Failure> closed(String reason) {
    return Literals.list(new Failure(null, null, "open", true, false, reason));
  }

  /** A step has happened so many times or, if that is not wanted, has not. */
  public static List<Failure> happened(
      State state, String name, int times, boolean wanted, String reason) {
    return (state.count(name) >= times) == wanted
        ? Collections.emptyList()
        : Literals.list(new Failure(name, null, "happened", wanted, !wanted, reason));
  }

  /** Starts a check of a variable, or of a value computed from it. */
  public static Comparison that(State state, String name, Object subject) {
    return new Comparison(state, name, subject);
  }

  /** One comparison, and how to explain its failure. */
  public static final class Comparison {
    private final State state;
    private final String name;
    private final Variable declared;
    private final Object subject;
    private String subjectSource = "";
    private String operandSource = "";

    private Comparison(State state, String name, Object subject) {
      this.state = state;
      this.name = name;
      this.declared = state.app.variable(name);
      this.subject = subject;
    }

    /** The subject as the rule writes it, if it is computed. */
    public Comparison computedAs(String source) {
      subjectSource = source;
      return this;
    }

    /** The operand as the rule writes it, if it is computed. */
    public Comparison against(String source) {
      operandSource = source;
      return this;
    }

    /** {@code op} is the operator that a failure names. */
    public List<Failure> is(String op, Relation relation, Object operand) {
      return judge(op, relation, operand, true);
    }

    public List<Failure> isNot(String op, Relation relation, Object operand) {
      return judge(op, relation, operand, false);
    }

    private List<Failure> judge(String op, Relation relation, Object operand, boolean wanted) {
      boolean known = subject != null && operand != null;
      return known && relation.holds(declared, subject, operand) == wanted
          ? Collections.emptyList()
          : Literals.list(failure(op, reported(operand), reported(subject)));
    }

    private Failure failure(String op, Object expected, Object observed) {
      String[] parts = name.split("\\.", 2);
      boolean computed = !subjectSource.isEmpty();
      String right = expected == null ? "unknown" : written(expected);
      if (!operandSource.isEmpty() && !operandSource.equals(right)) {
        right = operandSource + " (" + right + ")";
      }
      String note =
          computed
              ? "it needs the whole list, and every value readable"
              : state.notes.getOrDefault(name, "");
      String saw =
          observed != null
              ? "saw " + written(observed)
              : "but it is unknown: " + (note.isEmpty() ? "not seen" : note);
      String reason = (computed ? subjectSource : parts[1]) + " " + op + " " + right + ", " + saw;
      return new Failure(parts[0], parts[1], op, expected, observed, reason)
          .inPart(computed ? Failure.NO_PART : 0);
    }

    private Object reported(Object value) {
      return declared.secret && value != null ? Failure.MASK : Values.toJson(value);
    }

    /** A reported value as the rules would spell it. */
    private String written(Object value) {
      if (value instanceof List) {
        List<?> items = (List<?>) value;
        return items.stream().map(this::written).collect(Collectors.joining(", ", "[", "]"));
      }
      boolean quoted = EnumSet.of(Type.TEXT, Type.ENUM, Type.SET).contains(declared.type);
      return quoted && !declared.secret ? Json.write(value) : value.toString();
    }
  }
}
