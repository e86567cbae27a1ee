package vsac.runtime;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The typed values of one instance, which never change. Null is unknown. */
public final class Row {
  public static final Row EMPTY = new Row(Collections.emptyMap());

  public final Map<String, Object> values;

  Row(Map<String, Object> values) {
    this.values = Collections.unmodifiableMap(values);
  }

  /** These variables, each with the value that the function gives. */
  static Row of(Collection<String> names, Function<String, Object> value) {
    Map<String, Object> values = new LinkedHashMap<>();
    names.forEach(name -> values.put(name, value.apply(name)));
    return new Row(values);
  }

  public Object get(String variable) {
    return values.get(variable);
  }

  public Row with(String variable, Object value) {
    return with(new Row(Collections.singletonMap(variable, value)));
  }

  public Row with(Row newer) {
    Map<String, Object> merged = new LinkedHashMap<>(values);
    merged.putAll(newer.values);
    return new Row(merged);
  }

  Row without(Collection<String> variables) {
    Map<String, Object> kept = new LinkedHashMap<>(values);
    kept.keySet().removeAll(variables);
    return new Row(kept);
  }

  /** Whether this row has every value that the other has. */
  public boolean covers(Row other) {
    return other.values.keySet().stream().allMatch(n -> Objects.equals(get(n), other.get(n)));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Row && values.equals(((Row) other).values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }
}
