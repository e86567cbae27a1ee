package vsac.runtime;

import java.util.Collection;
import java.util.Collections;

/** How a subject may stand to an operand. */
public enum Relation {
  EQUAL,
  UNEQUAL,
  LESS,
  AT_MOST,
  GREATER,
  AT_LEAST,
  LIKE,
  /** The subject has the operand as a substring. */
  SUBSTRING,
  AMONG,
  SUPERSET,
  /** The subject has some of the operand's members, and no others. */
  SUBSET,
  DISJOINT;

  /** Both sides are known. */
  boolean holds(Variable variable, Object subject, Object operand) {
    switch (this) {
      case EQUAL:
        return subject.equals(operand);
      case UNEQUAL:
        return !subject.equals(operand);
      case LESS:
        return Values.compare(subject, operand) < 0;
      case AT_MOST:
        return Values.compare(subject, operand) <= 0;
      case GREATER:
        return Values.compare(subject, operand) > 0;
      case AT_LEAST:
        return Values.compare(subject, operand) >= 0;
      case LIKE:
        return Values.resembles(variable, (Text) subject, (Text) operand);
      case SUBSTRING:
        return ((Text) subject).compared.contains(((Text) operand).compared);
      case AMONG:
        return items(operand).contains(subject);
      case SUPERSET:
        return items(subject).containsAll(items(operand));
      case SUBSET:
        return !items(subject).isEmpty() && items(operand).containsAll(items(subject));
      case DISJOINT:
        return Collections.disjoint(items(subject), items(operand));
      default:
        throw new AssertionError(this);
    }
  }

  /** Whether it holds for every count from the fewest to the most. Null is no most. */
  boolean holdsThroughout(Decimal fewest, Decimal most, Object operand) {
    boolean bounded = most != null;
    switch (this) {
      case GREATER:
      case AT_LEAST:
        return holds(null, fewest, operand);
      case UNEQUAL:
        return GREATER.holds(null, fewest, operand) || (bounded && LESS.holds(null, most, operand));
      default:
        return bounded && holds(null, fewest, operand) && holds(null, most, operand);
    }
  }

  private static Collection<?> items(Object value) {
    return (Collection<?>) value;
  }
}
