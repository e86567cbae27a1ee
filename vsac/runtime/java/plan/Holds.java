package vsac.runtime.plan;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import vsac.runtime.Failure;

/** A test: no constraint of a rule on these variables fails. With none, all of the rule holds. */
public final class Holds {
  final String rule;
  final List<String> variables;

  public Holds(String rule, String... variables) {
    this.rule = rule;
    this.variables = Arrays.asList(variables);
  }

  List<Failure> among(List<Failure> failed) {
    return failed.stream()
        .filter(each -> variables.isEmpty() || variables.stream().anyMatch(each::concerns))
        .collect(Collectors.toList());
  }
}
