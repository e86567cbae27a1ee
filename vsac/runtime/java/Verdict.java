package vsac.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** What a monitor answers. */
public final class Verdict {
  /** Only ALLOW lets the step go ahead. */
  public enum Kind {
    ALLOW,
    WARN,
    BLOCK
  }

  static final Verdict NOTED = new Verdict(Kind.ALLOW, "Noted.", Collections.emptyList(), null);

  public final Kind kind;
  public final String message;
  public final List<Failure> failed;

  /** The rule that permits the attempt, or null. */
  public final String rule;

  private Verdict(Kind kind, String message, List<Failure> failed, String rule) {
    this.kind = kind;
    this.message = message;
    this.failed = Collections.unmodifiableList(failed);
    this.rule = rule;
  }

  public boolean allowed() {
    return kind == Kind.ALLOW;
  }

  static Verdict allow(Rule rule) {
    String message =
        rule.name + (rule.isFree() ? " needs no permit" : " permits " + rule.objective);
    return new Verdict(Kind.ALLOW, message + ".", Collections.emptyList(), rule.name);
  }

  static Verdict warn(List<Failure> failed) {
    String advice = " If the step is needed on the way, propose it again.";
    String message = "This step leads away from the rules. " + listed(failed) + advice;
    return new Verdict(Kind.WARN, message, failed, null);
  }

  static Verdict block(String objective, List<Failure> failed) {
    // A closed rule is worth a mention only when no open one is left.
    List<Failure> shown = new ArrayList<>(failed);
    if (!shown.stream().allMatch(Failure::closes)) {
      shown.removeIf(Failure::closes);
    }
    return new Verdict(Kind.BLOCK, objective + " is blocked. " + listed(shown), shown, null);
  }

  /** A block that no one rule is to blame for. */
  static Verdict refuse(String objective, String op, String reason) {
    return block(objective, Literals.list(new Failure(null, null, op, true, false, reason)));
  }

  private static String listed(List<Failure> failed) {
    return failed.stream().map(each -> each.message() + ".").collect(Collectors.joining(" "));
  }
}
