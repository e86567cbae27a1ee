package vsac.guard;

import java.util.LinkedHashMap;
import java.util.Map;

/** What a handler is about to do. */
public final class Step {
  final Map<String, Object> event = new LinkedHashMap<>();

  private Step() {}

  /** An ordinary step that would cause this update. */
  public static Step propose(State... update) {
    Step step = new Step();
    step.event.put("propose", State.update(update));
    return step;
  }

  /** An irreversible action. The generated class Actions has a method for each. */
  public static Step attempt(String action, State row, State... expected) {
    Step step = new Step();
    step.event.put("attempt", action);
    step.event.put("expect", State.update(expected));
    step.event.put("target", row == null ? null : new LinkedHashMap<>(row.values));
    return step;
  }
}
