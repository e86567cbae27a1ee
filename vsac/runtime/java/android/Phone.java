package vsac.runtime.android;

import android.app.Instrumentation;
import android.content.ActivityNotFoundException;
import android.content.Context;
import android.content.Intent;
import android.graphics.Point;
import android.graphics.Rect;
import android.net.Uri;
import android.os.SystemClock;
import android.view.KeyEvent;
import androidx.test.uiautomator.Direction;
import androidx.test.uiautomator.StaleObjectException;
import androidx.test.uiautomator.UiDevice;
import androidx.test.uiautomator.UiObject2;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import vsac.runtime.Node;
import vsac.runtime.Screen;
import vsac.runtime.plan.Device;
import vsac.runtime.plan.Gesture;
import vsac.runtime.plan.Refused;

/** UI Automator as a device. Before each gesture it reads the screen, to see its target there. */
final class Phone implements Device {
  private static final long SETTLE_MILLISECONDS = 3000;
  private static final long HOLD_MILLISECONDS = 1200;

  private final Context context;
  private final String app;
  private final UiDevice device;
  private final Viewer viewer;

  Phone(Instrumentation instrumentation, String app) {
    this.context = instrumentation.getTargetContext();
    this.app = app;
    this.device = UiDevice.getInstance(instrumentation);
    this.viewer = new Viewer(instrumentation);
  }

  @Override
  public void open(String link) {
    Intent intent = new Intent(Intent.ACTION_VIEW, Uri.parse(link)).setPackage(app);
    try {
      context.startActivity(intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
    } catch (ActivityNotFoundException unsent) {
      throw Refused.forGood("the app did not open the link");
    }
  }

  @Override
  public void pin(List<Node> nodes) {
    viewer.pinned = nodes;
  }

  @Override
  public Screen snapshot() {
    viewer.shown = viewer.read();
    return viewer.shown.screen;
  }

  @Override
  public void settle(long milliseconds) {
    viewer.settled(milliseconds);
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
        case SLIDE:
          slide(reach(target), Double.parseDouble(text));
          break;
        case FILL:
          if (!target.editable) {
            throw Refused.forGood(Viewer.name(target) + " is not a text field");
          }
          viewer.element(focus(target)).setText(text);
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
      throw Viewer.stale(target);
    }
  }

  @Override
  public boolean scroll(Side side, Node anchor) {
    Node found = anchor == null ? null : viewer.findAgain(anchor);
    if (anchor == null) {
      snapshot();
    }
    if (!viewer.shown.keyboards.isEmpty()) {
      hideKeyboard();
      return true;
    }
    Windows before = viewer.shown;
    Drag drag = Drag.toScroll(before, side, found);
    if (drag == null) {
      return false;
    }
    try {
      draggable(drag.node, drag.direction, Drag.SCROLL_SHARE).scroll(drag.direction, 1);
    } catch (StaleObjectException beforeSending) {
      throw Viewer.stale(drag.node);
    }
    // What UI Automator answers rests on events that not every view sends.
    Windows after = viewer.settled(SETTLE_MILLISECONDS);
    Node same = after.twin(drag.node, before, false);
    return same == null || !after.looks(same).equals(before.looks(drag.node));
  }

  private void press(Node target, boolean hold) {
    UiObject2 element = viewer.element(target);
    Rect visible = element.getVisibleBounds();
    // Last of all, for a list that has put another record into the same view.
    Node node = viewer.findAgain(target);
    Point spot = viewer.shown.spot(node, visible);
    if (spot == null) {
      throw Refused.forNow(Viewer.name(node) + " is covered by another window or control");
    }
    if (hold) {
      element.click(spot, HOLD_MILLISECONDS);
    } else {
      element.click(spot);
    }
  }

  private void slide(Node target, double share) {
    UiObject2 element = viewer.element(target);
    Node node = viewer.findAgain(target);
    Rect box = Windows.box(node);
    // A tap on the thumb moves nothing, so the thumb is first sent out of the way.
    Point away = Windows.point(box, (share + 0.5) % 1, 0.5);
    Point point = Windows.point(box, share, 0.5);
    if (!viewer.shown.takesTouch(node, away) || !viewer.shown.takesTouch(node, point)) {
      throw Refused.forNow(Viewer.name(node) + " is partly covered");
    }
    element.click(away);
    element.click(point);
  }

  private void goBack() {
    // The first press closes a keyboard, and some apps go back with it.
    Windows before = viewer.read();
    hideKeyboard();
    if (before.keyboards.isEmpty() || viewer.shown.showsAllOf(before)) {
      device.pressBack();
    }
  }

  private void pressKey(Node target, String name) {
    if (target != null && !focus(target).focused) {
      throw Refused.forGood(Viewer.name(target) + " takes no keys");
    }
    device.pressKeyCode(keyCode(name));
  }

  private static int keyCode(String name) {
    switch (name.toLowerCase(Locale.ROOT)) {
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
    UiObject2 element = viewer.element(target);
    Rect box = element.getVisibleBounds();
    Node node = viewer.findAgain(target);
    Rect lane = new Drag(node, direction).lane(viewer.shown, box, share);
    if (lane == null) {
      throw Refused.forGood("too little of " + Viewer.name(node) + " is clear to drag it");
    }
    element.setGestureMargins(
        lane.left - box.left, lane.top - box.top, box.right - lane.right, box.bottom - lane.bottom);
    return element;
  }

  /** The node, with the keyboard out of its way. */
  private Node reach(Node node) {
    if (!node.enabled) {
      throw Refused.forNow(Viewer.name(node) + " is disabled");
    }
    Windows before = viewer.shown;
    if (!before.isUnderKeyboard(node) || before.spot(node, Windows.box(node)) != null) {
      return node;
    }
    hideKeyboard();
    // A guard may have judged the screen already, so all that it saw must still be there.
    Node moved = viewer.shown.twin(node, before, true);
    if (moved == null || !viewer.shown.showsAllOf(before)) {
      throw Refused.forNow("the screen changed when the keyboard was closed");
    }
    List<Node> pinned = new ArrayList<>();
    viewer.pinned.forEach(each -> pinned.addAll(viewer.shown.alike(each, true)));
    viewer.pinned = pinned;
    return moved;
  }

  private Node focus(Node target) {
    Node field = reach(target);
    if (field.focused || !field.editable) {
      return viewer.findAgain(field);
    }
    Windows before = viewer.shown;
    press(field, false);
    viewer.shown = viewer.settled(SETTLE_MILLISECONDS);
    // A hint may go when its field gets the focus.
    Stream<Node> focused =
        viewer.shown.screen.nodes.stream()
            .filter(
                each -> each.focused && each.id.equals(field.id) && each.kind.equals(field.kind));
    return Stream.concat(
            Stream.of(
                viewer.shown.twin(field, before, false), viewer.shown.twin(field, before, true)),
            focused)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow(() -> Refused.forNow(Viewer.name(field) + " went away when it was tapped"));
  }

  private void hideKeyboard() {
    viewer.shown = viewer.read();
    if (!viewer.shown.keyboards.isEmpty()) {
      device.pressBack();
    }
    // The key is not pressed again: once the keyboard has gone, it would leave the screen.
    long deadline = SystemClock.uptimeMillis() + SETTLE_MILLISECONDS;
    while (!viewer.shown.keyboards.isEmpty()) {
      if (SystemClock.uptimeMillis() >= deadline) {
        throw Refused.forGood("the keyboard does not close");
      }
      viewer.shown = viewer.settled(SETTLE_MILLISECONDS);
    }
  }
}
