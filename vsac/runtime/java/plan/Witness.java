package vsac.runtime.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import vsac.runtime.App;
import vsac.runtime.Monitor;
import vsac.runtime.Node;
import vsac.runtime.Screen;

/**
 * What a monitor is told of each screen: less what has vanished, and with toasts that were seen.
 */
final class Witness {
  /** Why a list is not known to its end, where the screen has said. */
  final Map<String, String> gaps = new LinkedHashMap<>();

  private final Monitor monitor;
  private final App app;
  private final Map<String, String> parameters;
  private final List<String> single = new ArrayList<>();
  private final List<String> lists = new ArrayList<>();

  /** The screen that was last told of, unless a gesture has been made since. */
  private Screen told;

  private boolean hasScrolled;

  /** The screen before the last gesture, if that was an action. */
  private Screen before;

  private Set<String> oldErrors;
  private String error = "";

  /** By predicate, the last screen that showed its outcome. */
  private final Map<String, Screen> showings = new HashMap<>();

  /** By variable, the values of outcomes that have gone. */
  private final Map<String, Object> toasts = new HashMap<>();

  Witness(Monitor monitor, Map<String, String> parameters) {
    this.monitor = monitor;
    this.app = monitor.app;
    this.parameters = parameters;
    app.predicates().stream().filter(name -> app.keyOf(name).isEmpty()).forEach(single::add);
    app.predicates().stream().filter(name -> app.rowsOf(name) != null).forEach(lists::add);
  }

  /** A gesture has been made. If it was an action, this was the screen before it. */
  void sent(Screen actionOn) {
    moved();
    before = actionOn;
    oldErrors = actionOn == null ? null : errorsOn(actionOn);
    error = "";
    showings.clear();
    toasts.clear();
  }

  /** A gesture has been made that leaves the last action's outcome as it is. */
  void moved() {
    told = null;
  }

  void scrolled() {
    hasScrolled = true;
  }

  /** Keeps an outcome that may be gone by the time the app is at rest. */
  void glimpse(Screen screen, Freshness freshness) {
    if (before == null) {
      return;
    }
    error = error.isEmpty() ? newError(screen, freshness.subjects()) : error;
    for (String name : single) {
      List<String> texts = texts(screen, name);
      if (!texts.isEmpty() || !error.isEmpty()) {
        toasts.keySet().removeAll(app.readsOf(name));
        showings.remove(name);
      }
      // While the app still waits for an answer, a message is only its hope.
      if (!texts.isEmpty()
          && error.isEmpty()
          && !freshness.showsSign
          && !texts.equals(texts(before, name))) {
        showings.put(name, screen);
      }
    }
  }

  /** When {@code acting}, a toast still says that something happened, but vouches for no amount. */
  void tell(Screen screen, boolean acting) {
    boolean isCurrent = screen.busy.isEmpty();
    if (isCurrent) {
      recallToasts(screen);
    }
    // First, or a milestone might rest on a value that has gone.
    single.forEach(name -> forgetVanished(screen, name));
    monitor.screen(screen);
    told = screen;
    hasScrolled = false;
    toasts.forEach(
        (variable, value) -> {
          if (isCurrent && (value instanceof Boolean || !acting)) {
            report(variable, value);
          }
        });
    for (String name : lists) {
      if (monitor.isPageOf(screen, name)) {
        Set<Node> rows = monitor.rows(screen, name).keySet();
        String gap = error.isEmpty() ? Signs.unfinished(screen, rows) : error;
        // Whether no rows make an empty list is judged only when the list is read.
        if (!rows.isEmpty() || !gap.isEmpty()) {
          noteGap(name, gap);
        }
      }
    }
  }

  void noteGap(String list, String gap) {
    gaps.remove(list);
    if (!gap.isEmpty()) {
      gaps.put(list, gap);
      // An update with no key may be about a row that is not yet known.
      monitor.observe(Collections.singletonMap(list, Collections.emptyMap()));
    }
  }

  void report(String variable, Object value) {
    String[] parts = variable.split("\\.", 2);
    monitor.observe(Collections.singletonMap(parts[0], Collections.singletonMap(parts[1], value)));
  }

  private void recallToasts(Screen screen) {
    for (String name : single) {
      if (showings.containsKey(name) && texts(screen, name).isEmpty()) {
        monitor.screen(new Screen(showings.remove(name).root, screen.platform));
        app.readsOf(name).forEach(variable -> toasts.put(variable, monitor.value(variable)));
      }
    }
  }

  /** The monitor keeps a value that may have scrolled away. That holds until the next gesture. */
  private void forgetVanished(Screen screen, String name) {
    for (String variable : app.readsOf(name)) {
      if (monitor.value(variable) != null
          && find(screen, variable).isEmpty()
          && monitor.isPageOf(screen, name)
          && (told == null || (!hasScrolled && !find(told, variable).isEmpty()))) {
        report(variable, null);
      }
    }
  }

  /** One that the rules look at is theirs to judge, and a row's text is no message. */
  private String newError(Screen screen, List<Node> subjects) {
    oldErrors.retainAll(errorsOn(screen));
    for (Node node : Signs.errors(screen)) {
      boolean isData = !Collections.disjoint(screen.lineage(node), subjects);
      if (!isData && !oldErrors.contains(Signs.wordsOf(node))) {
        return "the app said \"" + Signs.wordsOf(node) + "\" after the action";
      }
    }
    return "";
  }

  private static Set<String> errorsOn(Screen screen) {
    return Signs.errors(screen).stream().map(Signs::wordsOf).collect(Collectors.toSet());
  }

  private List<String> texts(Screen screen, String name) {
    return app.readsOf(name).stream()
        .flatMap(variable -> find(screen, variable).stream())
        .map(screen::shownText)
        .filter(text -> !text.isEmpty() && monitor.isPageOf(screen, name))
        .collect(Collectors.toList());
  }

  private List<Node> find(Screen screen, String variable) {
    return app.readOf(variable).find(screen, parameters, screen.root);
  }
}
