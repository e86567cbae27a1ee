package vsac.runtime.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import vsac.runtime.Selector;

/** What a run needs to know of an app beyond its monitor. Set it up before the run. */
public final class Profile {
  final List<Trigger> triggers = new ArrayList<>();
  final Map<String, Selector> screens = new LinkedHashMap<>();
  final Map<String, Selector> popups = new LinkedHashMap<>();
  final Map<String, Consumer<Run>> dismissals = new HashMap<>();

  /** For each screen, the variables on it that the rules look at. */
  final Map<String, List<String>> watched = new HashMap<>();

  /** Where the app shows its error messages. */
  final List<Selector> errors = new ArrayList<>();

  // In milliseconds.
  final long screenTimeout;
  final long outcomeTimeout;
  final long settleTimeout;

  final Formats formats;
  Consumer<Run> setup = run -> {};
  Consumer<Run> teardown = run -> {};

  public Profile(long screenTimeout, long outcomeTimeout, long settleTimeout, Formats formats) {
    this.screenTimeout = screenTimeout;
    this.outcomeTimeout = outcomeTimeout;
    this.settleTimeout = settleTimeout;
    this.formats = formats;
  }

  /** It counts on a screen that matches any of {@code on} or, if there are none, anywhere. */
  public Profile trigger(String action, Gesture gesture, Selector element, List<Selector> on) {
    triggers.add(new Trigger(action, gesture, element, on));
    return this;
  }

  public Profile screen(String name, Selector on) {
    screens.put(name, on);
    return this;
  }

  public Profile popup(String name, Selector on, Consumer<Run> dismissal) {
    popups.put(name, on);
    dismissals.put(name, dismissal);
    return this;
  }

  public Profile watch(String screen, List<String> variables) {
    watched.put(screen, variables);
    return this;
  }

  public Profile errors(List<Selector> selectors) {
    errors.addAll(selectors);
    return this;
  }

  public Profile setup(Consumer<Run> steps) {
    setup = steps;
    return this;
  }

  public Profile teardown(Consumer<Run> steps) {
    teardown = steps;
    return this;
  }

  boolean watches(String variable) {
    return watched.values().stream().anyMatch(variables -> variables.contains(variable));
  }
}
