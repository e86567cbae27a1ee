package vsac.runtime;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A predicate as app.yaml declares it. Set it up before a monitor uses it. */
public final class Predicate {
  public static final String POSITION = "position";

  final String name;
  final Map<String, Variable> variables = new LinkedHashMap<>();

  /** The variables that a screen shows. */
  final Map<String, Variable> reads = new LinkedHashMap<>();

  List<String> key = Collections.emptyList();
  List<Selector> on = Collections.emptyList();
  List<Selector> keep = Collections.emptyList();
  boolean keepAlways;
  Selector rows;

  /** What a list shows when it has no rows. */
  List<Selector> empty = Collections.emptyList();

  public Predicate(String name) {
    this.name = name;
  }

  public Predicate variable(String variable, Variable declared) {
    variables.put(variable, declared);
    if (declared.read != null) {
      reads.put(variable, declared);
    }
    return this;
  }

  public Predicate key(List<String> names) {
    key = names;
    return this;
  }

  public Predicate on(List<Selector> selectors) {
    on = selectors;
    return this;
  }

  public Predicate keep(List<Selector> selectors) {
    keep = selectors;
    return this;
  }

  public Predicate keepAlways() {
    keepAlways = true;
    return this;
  }

  public Predicate rows(Selector selector) {
    rows = selector;
    return this;
  }

  public Predicate empty(List<Selector> selectors) {
    empty = selectors;
    return this;
  }

  boolean isKeyed() {
    return !key.isEmpty();
  }

  String qualified(String variable) {
    return name + "." + variable;
  }
}
