package vsac.runtime.android;

import android.graphics.Point;
import android.graphics.Rect;
import android.os.SystemClock;
import android.view.KeyEvent;
import androidx.test.uiautomator.By;
import androidx.test.uiautomator.BySelector;
import androidx.test.uiautomator.Direction;
import androidx.test.uiautomator.StaleObjectException;
import androidx.test.uiautomator.UiDevice;
import androidx.test.uiautomator.UiObject2;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import vsac.runtime.Json;
import vsac.runtime.Node;
import vsac.runtime.Screen;
import vsac.runtime.plan.Device;
import vsac.runtime.plan.Gesture;
import vsac.runtime.plan.Refused;

/** UI Automator as a device. Before each gesture it reads the screen, to see its target there. */
final class Phone implements Device {
  private static final int DUMP_TRIES = 8;
  private static final long PAUSE_MILLISECONDS = 100;
  private static final long SETTLE_MILLISECONDS = 3000;
  private static final long HOLD_MILLISECONDS = 1200;

  private final UiDevice device;
  private Windows shown;

  Phone(UiDevice device) {
    this.device = device;
  }

  @Override
  public Screen snapshot() {
    shown = read();
    return shown.screen;
  }

  @Override
  public void settle(long milliseconds) {
    settled(milliseconds);
  }

  @Override
  public void send(Gesture gesture, Node target, String text) {
    try {
      switch (gesture) {
        case TAP:
        case LONG_PRESS:
          press(reach(target), gesture == Gesture.LONG_PRESS);
          break;
        case SWIPE:
          Direction direction = Direction.valueOf(text.toUpperCase(Locale.ROOT));
          draggable(reach(target), direction, 0.8).swipe(direction, 1);
          break;
        case FILL:
          if (!target.editable) {
            throw Refused.forGood(name(target) + " is not a text field");
          }
          element(focus(target)).setText(text);
          break;
        case KEY:
          pressKey(target, text);
          break;
        case BACK:
          goBack();
          break;
        default:
          throw new AssertionError(gesture + " is not a device's to make");
      }
    } catch (StaleObjectException beforeSending) {
      throw stale(target);
    }
  }

  @Override
  public boolean scroll(Side side, Node anchor) {
    Node found = anchor == null ? null : findAgain(anchor);
    if (!shown.keyboards.isEmpty()) {
      hideKeyboard();
      return true;
    }
    Windows before = shown;
    Drag drag = Drag.toScroll(before, side, found);
    if (drag == null) {
      return false;
    }
    try {
      draggable(drag.node, drag.direction, Drag.SCROLL_SHARE).scroll(drag.direction, 1);
    } catch (StaleObjectException beforeSending) {
      throw stale(drag.node);
    }
    // What UI Automator answers rests on events that not every view sends.
    Windows after = settled(SETTLE_MILLISECONDS);
    Node same = after.twin(drag.node, before, false);
    return same == null || !after.looks(same).equals(before.looks(drag.node));
  }

  private void press(Node target, boolean hold) {
    UiObject2 element = element(target);
    Rect visible = element.getVisibleBounds();
    // Last of all, for a list that has put another record into the same view.
    Node node = findAgain(target);
    Point spot = shown.spot(node, visible);
    if (spot == null) {
      throw Refused.forNow(name(node) + " is covered by another window or control");
    }
    if (hold) {
      element.click(spot, HOLD_MILLISECONDS);
    } else {
      element.click(spot);
    }
  }

  private void goBack() {
    // The first press closes a keyboard, and some apps go back with it.
    Windows before = read();
    hideKeyboard();
    if (before.keyboards.isEmpty() || shown.showsAllOf(before)) {
      device.pressBack();
    }
  }

  private void pressKey(Node target, String name) {
    if (target != null && !focus(target).focused) {
      throw Refused.forGood(name(target) + " takes no keys");
    }
    device.pressKeyCode(keyCode(name));
  }

  private static int keyCode(String name) {
    switch (name) {
      case "enter":
        return KeyEvent.KEYCODE_ENTER;
      case "tab":
        return KeyEvent.KEYCODE_TAB;
      case "escape":
        return KeyEvent.KEYCODE_ESCAPE;
      case "backspace":
        return KeyEvent.KEYCODE_DEL;
      case "space":
        return KeyEvent.KEYCODE_SPACE;
      default:
        throw Refused.forGood("there is no key " + name);
    }
  }

  /** The element, set up so that a drag covers this share of it along a clear lane. */
  private UiObject2 draggable(Node target, Direction direction, double share) {
    UiObject2 element = element(target);
    Rect box = element.getVisibleBounds();
    Node node = findAgain(target);
    Rect lane = new Drag(node, direction).lane(shown, box, share);
    if (lane == null) {
      throw Refused.forGood("too little of " + name(node) + " is clear to drag it");
    }
    element.setGestureMargins(
        lane.left - box.left, lane.top - box.top, box.right - lane.right, box.bottom - lane.bottom);
    return element;
  }

  /** UI Automator's handle on a node: of those that mean the same, the one in its place. */
  private UiObject2 element(Node node) {
    BySelector selector = By.enabled(node.enabled).scrollable(node.scrollable).pkg(node.owner);
    if (!node.id.isEmpty()) {
      selector = selector.res(node.id);
    }
    UiObject2 best = null;
    Rect largest = new Rect();
    for (Object each : device.findObjects(selector)) {
      UiObject2 element = (UiObject2) each;
      // Its bounds may be cut shorter than in the dump, by a list that it is scrolled out of.
      Rect box = element.getVisibleBounds();
      boolean larger = box.width() * box.height() > largest.width() * largest.height();
      if (larger
          && Windows.box(node).contains(box)
          && node.kind.equals(Objects.toString(element.getClassName(), ""))) {
        best = element;
        largest = box;
      }
    }
    if (best == null) {
      throw stale(node);
    }
    return best;
  }

  /** Reads the screen again, and gives the node as it is on that. */
  private Node findAgain(Node node) {
    if (!shown.screen.nodes.contains(node)) {
      throw stale(node);
    }
    Windows before = shown;
    shown = read();
    Node found = shown.twin(node, before, false);
    if (found == null) {
      throw stale(node);
    }
    return found;
  }

  /** The node, with the keyboard out of its way. */
  private Node reach(Node node) {
    if (!node.enabled) {
      throw Refused.forNow(name(node) + " is disabled");
    }
    Windows before = shown;
    if (!before.isUnderKeyboard(node)) {
      return node;
    }
    hideKeyboard();
    // A guard may have judged the screen already, so all that it saw must still be there.
    Node moved = shown.twin(node, before, true);
    if (moved == null || !shown.showsAllOf(before)) {
      throw Refused.forNow("the screen changed when the keyboard was closed");
    }
    return moved;
  }

  private Node focus(Node target) {
    Node field = reach(target);
    if (field.focused || !field.editable) {
      return findAgain(field);
    }
    Windows before = shown;
    press(field, false);
    shown = settled(SETTLE_MILLISECONDS);
    // A hint may go when its field gets the focus.
    Stream<Node> focused =
        shown.screen.nodes.stream()
            .filter(
                each -> each.focused && each.id.equals(field.id) && each.kind.equals(field.kind));
    return Stream.concat(
            Stream.of(shown.twin(field, before, false), shown.twin(field, before, true)), focused)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow(() -> Refused.forNow(name(field) + " went away when it was tapped"));
  }

  private void hideKeyboard() {
    shown = read();
    if (!shown.keyboards.isEmpty()) {
      device.pressBack();
    }
    // The key is not pressed again: once the keyboard has gone, it would leave the screen.
    long deadline = SystemClock.uptimeMillis() + SETTLE_MILLISECONDS;
    while (!shown.keyboards.isEmpty()) {
      if (SystemClock.uptimeMillis() >= deadline) {
        throw Refused.forGood("the keyboard does not close");
      }
      shown = settled(SETTLE_MILLISECONDS);
    }
  }

  private Windows settled(long milliseconds) {
    long deadline = SystemClock.uptimeMillis() + milliseconds;
    for (Windows before = read(); ; ) {
      SystemClock.sleep(PAUSE_MILLISECONDS);
      Windows now = read();
      boolean still = now.looks(now.screen.root).equals(before.looks(before.screen.root));
      if (still || SystemClock.uptimeMillis() >= deadline) {
        return now;
      }
      before = now;
    }
  }

  /** A dump that fails is asked for again. An earlier one never stands in for it. */
  private Windows read() {
    for (int attempt = 1; ; attempt++) {
      ByteArrayOutputStream dump = new ByteArrayOutputStream();
      try {
        device.dumpWindowHierarchy(dump);
        return new Windows(dump.toString("UTF-8"));
      } catch (IOException | IllegalArgumentException failure) {
        if (attempt == DUMP_TRIES) {
          throw new IllegalStateException(
              "no dump of the screen: " + failure.getMessage(), failure);
        }
        SystemClock.sleep(PAUSE_MILLISECONDS * attempt);
      }
    }
  }

  private static Refused stale(Node node) {
    return Refused.forNow(name(node) + " has moved or changed since the screen was read");
  }

  /** A field's text may be secret. */
  private static String name(Node node) {
    String id = node.id.substring(node.id.indexOf('/') + 1);
    return Stream.of(id, node.editable ? node.hint : node.text, node.desc)
        .filter(label -> !label.isEmpty())
        .map(Json::write)
        .findFirst()
        .orElse("the element");
  }
}
