package vsac.runtime.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import vsac.runtime.App;
import vsac.runtime.Literals;
import vsac.runtime.Node;
import vsac.runtime.Screen;
import vsac.runtime.Selector;

/** Whether a screen is current. A phone does not tell what is pending, so only time can. */
final class Freshness {
  /** Those of the watched predicates and the lists whose page is in front. */
  Set<String> front = new HashSet<>();

  /** Whether the screen itself shows that the app is waiting. */
  boolean showsSign;

  int gestures;

  // In milliseconds, as all times here.
  long sentAt = now();

  private final Session session;
  private final Profile profile;
  private final App app;
  private long movedAt = sentAt;
  private long busyAt = sentAt;
  private boolean wasAction;
  private boolean isBusy;
  private long beganAt = sentAt;

  /** Since the last gesture began, or the app last showed that it waits: each screen, by time. */
  private final TreeMap<Long, Screen> looks = new TreeMap<>();

  private final Map<String, Long> firstSeen = new HashMap<>();

  // The pages that a gesture was made on, and the busy signs that each showed before that.
  private final Set<Set<String>> touched = new HashSet<>();
  private final Map<Set<String>, Set<String>> usual = new HashMap<>();

  Freshness(Session session) {
    this.session = session;
    this.profile = session.profile;
    this.app = session.monitor.app;
  }

  static long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }

  /** A gesture may return only once the app has done its work. */
  void sending() {
    beganAt = now();
    touched.add(front);
    looks.clear();
  }

  void sent(boolean action) {
    gestures++;
    wasAction = action;
    scrolled();
    sentAt = movedAt;
  }

  void scrolled() {
    movedAt = now();
    busyAt = movedAt;
  }

  /** To be called with each new screen, as soon as the session has it. */
  void assess(Screen screen) {
    if (usual.isEmpty()) {
      // However long the launch took, the app has all of its time still.
      sent(false);
    }
    front = new HashSet<>(app.predicates());
    front.removeIf(
        name -> app.rowsOf(name) == null && app.readsOf(name).stream().noneMatch(profile::watches));
    front.removeIf(name -> !session.monitor.isPageOf(screen, name));
    Node sign = sign(screen);
    showsSign = sign != null;
    looks.put(now(), screen);
    if (showsSign) {
      looks.clear();
      String words = Signs.wordsOf(sign);
      screen.busy = "it shows " + (words.isEmpty() ? "a sign of loading" : '"' + words + '"');
    } else if (wasAction && timeLeft(profile.settleTimeout) > 0) {
      screen.busy = "the action may yet be taken back";
    }
    busyAt = isBusy ? busyAt : now();
    isBusy = !screen.busy.isEmpty();
  }

  /** From the last gesture until the app stopped waiting, with the face that it has now. */
  long timeTaken(Function<Screen, Object> face) {
    long arrived = now();
    for (Map.Entry<Long, Screen> look : looks.descendingMap().entrySet()) {
      if (!face.apply(look.getValue()).equals(face.apply(session.screen))) {
        break;
      }
      arrived = look.getKey();
    }
    return arrived - beganAt;
  }

  boolean isWorthWaiting() {
    long patience = wasAction ? profile.outcomeTimeout : profile.screenTimeout;
    return isBusy && (!showsSign || now() - busyAt < patience);
  }

  /** Of so long from the last gesture. Waits that share it do not add up. */
  long timeLeft(long milliseconds) {
    return Math.max(0, sentAt + milliseconds - now());
  }

  /** How much longer a debounce or a lazy list may show no sign of itself. */
  long grace() {
    return Math.max(0, movedAt + profile.settleTimeout / 2 - now());
  }

  /** The rows in front, and the elements that watched values are read from. */
  List<Node> subjects() {
    List<Node> nodes = cells();
    front.stream()
        .map(app::rowsOf)
        .filter(Objects::nonNull)
        .forEach(rows -> nodes.addAll(session.find(rows, null)));
    return nodes;
  }

  /** The elements in front that watched values, or any of a list's, are read from. */
  List<Node> cells() {
    List<Node> nodes = new ArrayList<>();
    for (String name : front) {
      Selector rows = app.rowsOf(name);
      for (Node row :
          rows == null ? Literals.list(session.screen.root) : session.find(rows, null)) {
        app.readsOf(name).stream()
            .filter(each -> rows != null || profile.watches(each))
            .forEach(each -> nodes.addAll(session.find(app.readOf(each), null, row)));
      }
    }
    return nodes;
  }

  /** One that came with its page and is about something else counts only for a while. */
  private Node sign(Screen screen) {
    Map<Node, String> shown = new LinkedHashMap<>();
    List<Node> subjects = subjects();
    // A story may be about the message itself, and a list's rows hold without the rest.
    boolean mayStick = !wasAction && front.stream().anyMatch(name -> app.rowsOf(name) == null);
    for (Node node : screen.nodes) {
      boolean isStuck =
          mayStick && Signs.isStuck(node) && Collections.disjoint(screen.lineage(node), subjects);
      if (isStuck || Signs.isBusy(node) || Signs.isBar(node)) {
        shown.put(node, node.kind + node.id + Signs.wordsOf(node).replaceAll("[0-9.\\u2026]", ""));
      }
    }
    usual.putIfAbsent(front, new HashSet<>());
    if (!touched.contains(front)) {
      usual.get(front).addAll(shown.values());
    }
    firstSeen.keySet().retainAll(shown.values());
    shown.values().forEach(likeness -> firstSeen.putIfAbsent(likeness, now()));
    for (Node node : shown.keySet()) {
      long seen = firstSeen.get(shown.get(node));
      boolean isNew =
          !usual.get(front).contains(shown.get(node)) || (subjects.isEmpty() && seen >= sentAt);
      boolean matters = isNew || Signs.concerns(screen, node, subjects);
      if ((matters && !Signs.isBar(node)) || now() - seen < profile.settleTimeout) {
        return node;
      }
    }
    return null;
  }
}
