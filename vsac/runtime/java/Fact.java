package vsac.runtime;

import java.util.LinkedHashMap;
import java.util.Map;

/** Some values of one predicate, or a spec's parameters. Generated classes give it setters. */
public abstract class Fact {
  final String predicate;
  final Map<String, Object> values = new LinkedHashMap<>();

  protected Fact(String predicate) {
    this.predicate = predicate;
  }

  protected final void put(String variable, Object value) {
    values.put(variable, value);
  }
}
