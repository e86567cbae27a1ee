package phone;

import android.app.Activity;
import android.graphics.Point;
import android.graphics.Rect;
import android.os.Bundle;
import android.view.InputEvent;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewConfiguration;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.robolectric.Robolectric;

/**
 * Shows the stand-in phone to UI Automator, as the virtual nodes of one view. That is how tests get
 * what Robolectric lacks: a keyboard, a permission dialog, recorded screens.
 */
final class Mirror extends AccessibilityNodeProvider {
  private static final class Element {
    Map<String, String> attributes;
    List<Element> children;
    transient int number;
    transient Element parent;
  }

  private static Mirror instance;

  /** By number. Those of earlier screens stay, as UI Automator may still hold them. */
  private final List<Element> elements = new ArrayList<>();

  private final View view;
  private List<Element> windows = List.of();
  private String shown;
  private Point down;

  private Mirror(Activity host) {
    view =
        new View(host) {
          @Override
          public AccessibilityNodeProvider getAccessibilityNodeProvider() {
            return Mirror.this;
          }
        };
    host.setContentView(view);
  }

  static Mirror get() {
    if (instance == null) {
      instance = new Mirror(Robolectric.buildActivity(Activity.class).setup().get());
      Clock.pass(Clock.REACTION);
    }
    instance.elements.clear();
    instance.shown = null;
    return instance;
  }

  void fetch() {
    String screen = Line.ask("dump");
    if (!screen.equals(shown)) {
      shown = screen;
      windows = List.of(new Gson().fromJson(screen, Element[].class));
      windows.forEach(window -> enter(window, null));
    }
  }

  List<AccessibilityNodeInfo> roots() {
    return windows.stream()
        .map(each -> Automation.connected(new AccessibilityNodeInfo(view, each.number), view))
        .toList();
  }

  boolean inject(InputEvent event) {
    if (event instanceof KeyEvent key) {
      if (key.getAction() == KeyEvent.ACTION_UP) {
        Line.ask("key", key.getKeyCode());
      }
      return true;
    }
    MotionEvent touch = (MotionEvent) event;
    Point at = new Point((int) touch.getX(), (int) touch.getY());
    long held = touch.getEventTime() - touch.getDownTime();
    if (touch.getAction() == MotionEvent.ACTION_DOWN) {
      down = at;
    } else if (touch.getAction() == MotionEvent.ACTION_UP) {
      if (at.equals(down) && held < ViewConfiguration.getLongPressTimeout()) {
        Line.ask("input", "tap", at.x, at.y);
      } else {
        Line.ask("input", "swipe", down.x, down.y, at.x, at.y, held);
      }
    }
    return true;
  }

  @Override
  public AccessibilityNodeInfo createAccessibilityNodeInfo(int number) {
    AccessibilityNodeInfo node = new AccessibilityNodeInfo(view, number);
    if (number == HOST_VIEW_ID) {
      return node;
    }
    Element element = elements.get(number);
    Map<String, String> values = element.attributes;
    Predicate<String> flag = name -> "true".equals(values.get(name));
    if (element.parent != null) {
      node.setParent(view, element.parent.number);
    }
    element.children.forEach(child -> node.addChild(view, child.number));
    String edges = values.get("bounds").replaceAll("[^-0-9]+", " ").trim();
    node.setBoundsInScreen(Rect.unflattenFromString(edges));
    node.setDrawingOrder(Integer.parseInt(values.getOrDefault("drawing-order", "0")));
    node.setViewIdResourceName(values.get("resource-id"));
    node.setClassName(values.get("class"));
    node.setPackageName(values.get("package"));
    node.setText(values.get("text"));
    node.setHintText(values.get("hint"));
    node.setShowingHintText(
        values.containsKey("hint") && values.get("hint").equals(values.get("text")));
    node.setContentDescription(values.get("content-desc"));
    node.setCheckable(flag.test("checkable"));
    node.setChecked(flag.test("checked"));
    node.setClickable(flag.test("clickable"));
    node.setLongClickable(flag.test("long-clickable"));
    node.setFocused(flag.test("focused"));
    node.setPassword(flag.test("password"));
    node.setScrollable(flag.test("scrollable"));
    node.setSelected(flag.test("selected"));
    node.setEnabled(!"false".equals(values.get("enabled")));
    node.setVisibleToUser(!"false".equals(values.get("visible-to-user")));
    return node;
  }

  /** The only action that is asked for sets the text. */
  @Override
  public boolean performAction(int number, int action, Bundle arguments) {
    Map<String, String> values = elements.get(number).attributes;
    var text =
        arguments.getCharSequence(AccessibilityNodeInfo.ACTION_ARGUMENT_SET_TEXT_CHARSEQUENCE);
    Line.ask("type", values.get("class"), values.get("bounds"), text.toString());
    return true;
  }

  /** Robolectric has added this to the superclass in a way that javac cannot see. */
  public Object $$robo$getData() {
    return null;
  }

  private void enter(Element element, Element parent) {
    element.number = elements.size();
    element.parent = parent;
    elements.add(element);
    element.children.forEach(child -> enter(child, element));
  }
}
