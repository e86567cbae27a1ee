package vsac.runtime.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import vsac.runtime.Node;
import vsac.runtime.Screen;
import vsac.runtime.Selector;
import vsac.runtime.Text;

/** Acts by selectors: waits for elements, scrolls to them, and gets past pop-ups. */
final class Pilot {
  private static final int MAX_DISMISSALS = 10;

  final Session session;
  private final Profile profile;
  private final Consumer<String> dismissal;
  private boolean dismissing;

  /** {@code dismissal} takes the steps that close the pop-up of a name. */
  Pilot(Session session, Consumer<String> dismissal) {
    this.session = session;
    this.profile = session.profile;
    this.dismissal = dismissal;
  }

  /**
   * Tries the screen as it is, then each new reading of it, clear of pop-ups, until one will do.
   */
  boolean pollUntil(long milliseconds, BooleanSupplier willDo) {
    long deadline = Freshness.now() + milliseconds;
    // The last reading starts after the deadline, however slow the device is.
    for (boolean late = false; ; session.lookAfter(Session.POLL_MILLISECONDS)) {
      dismissPopups();
      if (willDo.getAsBoolean()) {
        return true;
      }
      if (late) {
        return false;
      }
      late = Freshness.now() + Session.POLL_MILLISECONDS >= deadline;
    }
  }

  /** Tries the screen as it is, then each view that scrolling brings, until one will do. */
  boolean sweepUntil(BooleanSupplier willDo) {
    return willDo.getAsBoolean()
        || session.scrollUntil(Device.Side.DOWN, () -> null, willDo)
        || session.scrollUntil(Device.Side.UP, () -> null, willDo);
  }

  /** Whether anything matches before the time runs out. */
  boolean waitFor(Selector selector, String value) {
    BooleanSupplier found = () -> !session.find(selector, value).isEmpty();
    // Scrolling at once would disturb a screen that is only slow to fill.
    Iterator<Boolean> sweeps = Stream.iterate(0, n -> n + 1).map(n -> n % 10 == 1).iterator();
    return pollUntil(
        profile.screenTimeout, () -> sweeps.next() ? sweepUntil(found) : found.getAsBoolean());
  }

  Node locate(Selector selector, String value) {
    waitFor(selector, value);
    return only(session.find(selector, value), selector);
  }

  /** A button and its own label are one target. Any other two are not ours to choose from. */
  Node only(List<Node> nodes, Selector selector) {
    List<Node> innermost = new ArrayList<>(nodes);
    nodes.forEach(node -> innermost.removeAll(session.screen.ancestors(node)));
    if (innermost.size() != 1) {
      String count = nodes.isEmpty() ? "nothing matches " : innermost.size() + " elements match ";
      throw new Stopped(count + selector);
    }
    return innermost.get(0);
  }

  /** Makes a gesture once. While the device says that it sent nothing, it aims again. */
  void act(Gesture gesture, Supplier<Node> aim, String text) {
    Deque<Refused> refusals = new ArrayDeque<>();
    BooleanSupplier sent =
        () -> {
          try {
            make(gesture, aim.get(), text);
            return true;
          } catch (Refused refusal) {
            refusals.push(refusal);
            if (!refusal.mayPass) {
              throw cannot(gesture, refusal);
            }
            return false;
          }
        };
    if (!pollUntil(profile.screenTimeout, sent)) {
      throw cannot(gesture, refusals.pop());
    }
  }

  /** The target may be null. {@code value} is the gesture's text, and stands for {@code $value}. */
  void step(Gesture gesture, Selector target, String value) {
    if (gesture == Gesture.SCROLL) {
      session.scrollUntil(Device.Side.DOWN, () -> locate(target, value), () -> false);
    } else if (gesture != Gesture.WAIT) {
      act(gesture, () -> target == null ? null : locate(target, value), value);
    } else if (!waitFor(target, value)) {
      throw new Stopped("nothing matches " + target);
    }
  }

  void dismissPopups() {
    for (int dismissed = 0; !dismissing; dismissed++) {
      Optional<String> popup =
          profile.popups.keySet().stream()
              .filter(name -> session.shows(profile.popups.get(name)))
              .findFirst();
      if (!popup.isPresent()) {
        return;
      }
      if (dismissed == MAX_DISMISSALS) {
        throw new Stopped("pop-ups still show after " + MAX_DISMISSALS + " were dismissed");
      }
      dismiss(popup.get());
    }
  }

  /** Words to end a failure's message with: a system dialog, a busy page, the app's complaint. */
  String obstacle() {
    Screen screen = session.screen;
    List<String> words = new ArrayList<>();
    for (Node node : screen.nodes) {
      if (node.id.endsWith(":id/permission_message")) {
        words.add("Android asks \"" + Text.clean(node.text) + "\". Say how to answer under popups");
      }
      if (node.id.equals("android:id/aerr_close")) {
        words.add("Android says that an app has crashed or is not responding");
      }
    }
    if (!screen.busy.isEmpty()) {
      words.add("the page is still busy: " + screen.busy);
    }
    session.witness.gaps.forEach(
        (name, gap) -> words.add("the " + name + " list may not be whole: " + gap));
    Stream<Node> declared =
        profile.errors.stream().flatMap(each -> session.find(each, null).stream());
    Stream.concat(declared, Signs.errors(screen).stream())
        .map(node -> Text.clean(screen.shownText(node)))
        .filter(text -> words.stream().noneMatch(each -> each.contains(text)) && !text.isEmpty())
        .findFirst()
        .ifPresent(text -> words.add("the app says \"" + text + '"'));
    return words.isEmpty() ? "" : "; " + String.join("; ", words);
  }

  private void dismiss(String popup) {
    dismissing = true;
    try {
      dismissal.accept(popup);
      // Its button must not be tapped again while it fades out.
      pollUntil(profile.settleTimeout, () -> !session.shows(profile.popups.get(popup)));
    } finally {
      dismissing = false;
    }
  }

  private void make(Gesture gesture, Node node, String text) {
    if (gesture == Gesture.TOGGLE) {
      if (node.checked == null) {
        throw Refused.forGood("the element has no checked state");
      }
      if (node.checked != "true".equals(text)) {
        session.act(Gesture.TAP, node, null);
      }
    } else if (gesture != Gesture.WAIT) {
      session.act(gesture, node, text);
    }
  }

  private static Stopped cannot(Gesture gesture, Refused refusal) {
    return new Stopped("cannot " + gesture + ": " + refusal.getMessage());
  }
}
