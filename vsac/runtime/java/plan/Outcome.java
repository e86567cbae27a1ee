package vsac.runtime.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import vsac.runtime.Failure;
import vsac.runtime.Literals;
import vsac.runtime.Monitor;

/** How a run ended. It has passed only if a rule finished it and nothing went wrong. */
public final class Outcome {
  String doneBy;
  String screen;
  List<String> actions = Collections.emptyList();
  final List<String> messages = new ArrayList<>();
  final List<Failure> failed = new ArrayList<>();
  RuntimeException crash;

  private final Monitor monitor;
  private final UnaryOperator<String> mask;

  /** An app may echo a secret anywhere, so all text that is reported passes {@code mask}. */
  Outcome(Monitor monitor, UnaryOperator<String> mask) {
    this.mask = mask;
    this.monitor = monitor;
  }

  public boolean passed() {
    return doneBy != null && messages.isEmpty();
  }

  /** Fails a run that another rule finished. Empty expects none in particular. */
  public Outcome expecting(String rule) {
    if (passed() && !rule.isEmpty() && !rule.equals(doneBy)) {
      String reason = "the spec expects it to finish the run, but " + doneBy + " did";
      messages.add("the wrong rule finished the run");
      failed.add(new Failure(null, null, "expect", rule, doneBy, reason).of(monitor.rule(rule)));
    }
    return this;
  }

  /** What failed on the device, leaving no verdict. Otherwise null. */
  public RuntimeException crash() {
    return crash;
  }

  /** What went wrong, with the story's sentence, the rule, and the values expected and seen. */
  public String explanation() {
    StringJoiner lines = new StringJoiner("\n").add(String.join("; ", messages));
    String told = "";
    for (Failure failure : failed) {
      if (!failure.sentence.isEmpty() && !failure.sentence.equals(told)) {
        told = failure.sentence;
        lines.add("Story: " + told);
      }
      lines.add(failure.message());
    }
    return mask.apply((screen == null ? lines : lines.add("Screen: " + screen)).toString());
  }

  public Map<String, Object> toJson() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("version", 1);
    json.put("done_by", doneBy);
    json.put("message", mask.apply(String.join("; ", messages)));
    json.put("failed", failed.stream().map(this::masked).collect(Collectors.toList()));
    json.put("crashed", crash != null);
    json.put("screen", screen);
    json.put("actions", actions);
    return json;
  }

  private Map<String, Object> masked(Failure failure) {
    Map<String, Object> json = failure.toJson();
    for (String key : Literals.list("expected", "observed", "reason", "sentence")) {
      json.put(key, maskedValue(json.get(key)));
    }
    return json;
  }

  private Object maskedValue(Object value) {
    if (value instanceof List) {
      return ((List<?>) value).stream().map(this::maskedValue).collect(Collectors.toList());
    }
    return value instanceof String ? mask.apply((String) value) : value;
  }
}
