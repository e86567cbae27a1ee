package vsac.guard;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Some values of one predicate. A variable that is not set keeps its value; null is unknown. */
public abstract class State {
  final String predicate;
  final Map<String, Object> values = new LinkedHashMap<>();

  protected State(String predicate) {
    this.predicate = predicate;
  }

  protected final void put(String variable, Object value) {
    values.put(variable, portable(value));
  }

  /** The forms that read the same in every locale. */
  private static Object portable(Object value) {
    if (value instanceof LocalDate) {
      return value.toString();
    }
    if (value instanceof LocalTime) {
      return ((LocalTime) value).truncatedTo(ChronoUnit.SECONDS).toString();
    }
    if (value instanceof Duration) {
      return value.toString();
    }
    if (value instanceof Number) {
      String digits = value.toString();
      return digits.matches("NaN|-?Infinity") ? null : new BigDecimal(digits);
    }
    return value instanceof Collection ? new ArrayList<>((Collection<?>) value) : value;
  }

  static Map<String, Object> update(State... states) {
    Map<String, Object> update = new LinkedHashMap<>();
    for (State each : states) {
      if (update.put(each.predicate, new LinkedHashMap<>(each.values)) != null) {
        throw new IllegalArgumentException(each.predicate + " is given twice");
      }
    }
    return update;
  }
}
