package vsac.runtime.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import vsac.runtime.Failure;
import vsac.runtime.Literals;
import vsac.runtime.Monitor;
import vsac.runtime.Node;
import vsac.runtime.Row;
import vsac.runtime.Screen;
import vsac.runtime.Selector;
import vsac.runtime.Verdict;

/** The one place where gestures reach a device. Irreversible ones pass the monitor first. */
final class Session {
  static final int MAX_SCROLLS = 200;
  static final long POLL_MILLISECONDS = 50;

  final Profile profile;
  final Monitor monitor;
  final Map<String, String> parameters;

  /** The irreversible actions that were sent to the app, in order. */
  final List<String> made = new ArrayList<>();

  final Secrets secrets = new Secrets();
  Screen screen = new Screen(new Node(), "");

  final Freshness freshness;
  final Witness witness;

  /** Whether the next gesture makes a reversible action. */
  boolean expectsOutcome;

  /** Whether the last irreversible action was on one row. */
  boolean rowActedOn;

  private final Device device;
  private final Consumer<String> beforeSending;

  /** {@code extra} holds parameters for selectors and steps that the spec does not declare. */
  Session(
      Device device,
      Profile profile,
      Monitor monitor,
      Map<String, String> extra,
      Consumer<String> beforeSending) {
    this.device = device;
    this.beforeSending = beforeSending;
    this.profile = profile;
    this.monitor = monitor;
    parameters = new HashMap<>(extra);
    parameters.putAll(monitor.selectorParameters());
    freshness = new Freshness(this);
    witness = new Witness(monitor, parameters);
  }

  /** Reads the screen, without telling the monitor. Nodes from before are stale. */
  void look() {
    screen = device.snapshot();
    freshness.assess(screen);
    witness.glimpse(screen, freshness);
  }

  /** Tells the monitor of the screen as it was last read. A busy one shows no value. */
  void observe() {
    witness.tell(screen, false);
  }

  /**
   * Looks again until the screen is current, if it shows anything that the rules look at. A {@code
   * thorough} wait is for a verdict, and allows for work that shows no sign.
   */
  void await(boolean thorough) {
    // Values that are kept will still count on another page, unseen.
    boolean isFinal = thorough || freshness.front.stream().anyMatch(monitor.app::isKept);
    if (isFinal && screen.busy.isEmpty() && freshness.grace() > 0) {
      lookAfter(freshness.grace());
    }
    while (freshness.isWorthWaiting() && (thorough || !freshness.front.isEmpty())) {
      lookAfter(POLL_MILLISECONDS);
    }
  }

  void lookAfter(long milliseconds) {
    try {
      Thread.sleep(milliseconds);
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the run was interrupted", interruption);
    }
    look();
  }

  /** Waits, then looks. A screen that never stops moving is no fault: it may hold a clock. */
  void settle() {
    device.settle(profile.settleTimeout);
    look();
  }

  boolean shows(Selector selector) {
    return !find(selector, null).isEmpty();
  }

  /** {@code value} is what {@code $value} stands for, or null. */
  List<Node> find(Selector selector, String value) {
    return find(selector, value, screen.root);
  }

  List<Node> find(Selector selector, String value, Node scope) {
    Map<String, String> given = new HashMap<>(parameters);
    if (value != null) {
      given.put("value", value);
    }
    return selector.find(screen, given, scope);
  }

  /** Makes one ordinary gesture, and lets the screen settle. */
  void act(Gesture gesture, Node node, String text) {
    List<String> actions = triggered(gesture, node, text);
    if (!actions.isEmpty()) {
      String name = actions.get(0);
      String reason =
          "an ordinary " + gesture + " would set off " + name + ", which is irreversible";
      Failure failure = new Failure(null, null, "ordinary", true, false, reason);
      throw new Stopped(name + " was blocked", Literals.list(failure));
    }
    if (gesture == Gesture.FILL && isSecret(node)) {
      secrets.add(text);
    }
    freshness.sending();
    device.send(gesture, node, text);
    conclude(false);
  }

  void open(String link) {
    freshness.sending();
    device.open(link);
    conclude(false);
  }

  /**
   * Reads the screen again, asks the monitor and, if it allows, makes the gesture once. {@code aim}
   * finds the target on the new screen. Gives the rule that permitted it.
   */
  String commit(String action, Gesture gesture, String text, Supplier<Node> aim, Row row) {
    look();
    await(true);
    witness.tell(screen, true);
    Node target = aim.get();
    List<String> names = triggered(gesture, target, text);
    if (!names.equals(Literals.list(action))) {
      String meaning = names.isEmpty() ? "no action on this screen" : String.join(" and ", names);
      throw new Stopped(action + " was blocked: its gesture matches " + meaning);
    }
    Verdict verdict = monitor.attempt(action, null, row.values);
    if (!verdict.allowed()) {
      throw new Stopped(action + " was blocked", verdict.failed);
    }
    // Noted first: if the device fails now, the gesture may have landed.
    made.add(action);
    beforeSending.accept(action);
    try {
      device.pin(
          freshness.cells().stream()
              .flatMap(cell -> screen.subtree(cell).stream())
              .collect(Collectors.toList()));
      freshness.sending();
      device.send(gesture, target, text);
    } catch (Refused refusal) {
      made.remove(made.size() - 1);
      throw new Stopped(action + " was not made, and is never retried: " + refusal.getMessage());
    } finally {
      device.pin(Literals.list());
    }
    rowActedOn = !row.values.isEmpty();
    conclude(true);
    return verdict.rule;
  }

  /** Scrolls what holds the anchor until a new view will do, and says whether one did. */
  boolean scrollUntil(Device.Side side, Supplier<Node> anchor, BooleanSupplier willDo) {
    for (int page = 0; page < MAX_SCROLLS; page++) {
      Node node = anchor.get();
      List<Node> around = node == null ? screen.nodes : screen.lineage(node);
      if (around.stream().noneMatch(each -> each.scrollable)) {
        return false;
      }
      if (!scroll(side, node)) {
        // A device may have read the screen to find that out.
        look();
        return false;
      }
      witness.scrolled();
      freshness.scrolled();
      settle();
      if (willDo.getAsBoolean()) {
        return true;
      }
    }
    throw new Stopped("the screen still scrolls after " + MAX_SCROLLS + " pages");
  }

  String masked(String text) {
    return secrets.masked(text);
  }

  /** A gesture has been sent. After an action it watches closely: the outcome may be brief. */
  private void conclude(boolean isIrreversible) {
    boolean closesPopup = !isIrreversible && profile.popups.values().stream().anyMatch(this::shows);
    boolean isAction = isIrreversible || (expectsOutcome && !closesPopup);
    if (closesPopup) {
      witness.moved();
    } else {
      witness.sent(isAction ? screen : null);
      expectsOutcome = false;
    }
    freshness.sent(isAction);
    if (isAction) {
      look();
      await(true);
    }
    settle();
  }

  private boolean isSecret(Node field) {
    return field.password
        || monitor.app.secretReads().stream().anyMatch(read -> find(read, null).contains(field));
  }

  private boolean scroll(Device.Side side, Node anchor) {
    try {
      return device.scroll(side, anchor);
    } catch (Refused refusal) {
      if (!refusal.mayPass) {
        throw new Stopped("cannot scroll: " + refusal.getMessage());
      }
      return true;
    }
  }

  /** The actions that a gesture would set off. A key with no target goes to the focus. */
  private List<String> triggered(Gesture gesture, Node target, String text) {
    Node focus =
        screen.nodes.stream().filter(each -> each.focused).reduce(null, (outer, inner) -> inner);
    Node node = target == null && gesture == Gesture.KEY ? focus : target;
    List<Trigger> hits = new ArrayList<>(profile.triggers);
    hits.removeIf(each -> node == null || !each.isSetOff(this, gesture, node, text));
    // Where the app has a meaning for a long press, it does not also take it for a tap.
    if (gesture == Gesture.LONG_PRESS && hits.stream().anyMatch(each -> each.kind == gesture)) {
      hits.removeIf(each -> each.kind != gesture);
    }
    return hits.stream().map(each -> each.action).distinct().collect(Collectors.toList());
  }
}
