package android.app;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.os.ParcelFileDescriptor;
import android.view.InputEvent;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.ViewConfiguration;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import standin.Bridge;

/** What UI Automator sees and touches through: here, the stand-in phone. */
public final class UiAutomation {
  /** Never called, since the stand-in sends no events. */
  public interface AccessibilityEventFilter {
    boolean accept(AccessibilityEvent event);
  }

  /** Never called either. */
  public interface OnAccessibilityEventListener {
    void onAccessibilityEvent(AccessibilityEvent event);
  }

  public static final UiAutomation INSTANCE = new UiAutomation();

  private static final int DOWN = 0;
  private static final int UP = 1;

  private final List<AccessibilityWindowInfo> windows = new ArrayList<>();
  private MotionEvent down;

  /** UI Automator starts each search here, so this is when the screen is fetched. */
  public AccessibilityNodeInfo getRootInActiveWindow() {
    windows.clear();
    AccessibilityNodeInfo.windows(Bridge.ask("dump"))
        .forEach(root -> windows.add(root.getWindow()));
    return windows.isEmpty() ? null : windows.get(0).getRoot();
  }

  public List<AccessibilityWindowInfo> getWindows() {
    return windows;
  }

  public boolean injectInputEvent(InputEvent event, boolean wait) {
    if (event instanceof MotionEvent) {
      touch((MotionEvent) event);
    } else if (((KeyEvent) event).action == UP) {
      Bridge.ask("key", ((KeyEvent) event).code);
    }
    return true;
  }

  public ParcelFileDescriptor executeShellCommand(String command) {
    return new ParcelFileDescriptor(Bridge.ask("shell", command));
  }

  public AccessibilityEvent executeAndWaitForEvent(
      Runnable action, AccessibilityEventFilter filter, long timeout) throws TimeoutException {
    action.run();
    throw new TimeoutException();
  }

  public AccessibilityServiceInfo getServiceInfo() {
    return null;
  }

  public void setOnAccessibilityEventListener(OnAccessibilityEventListener listener) {}

  public void waitForIdle(long quiet, long timeout) {}

  private void touch(MotionEvent event) {
    if (event.action == DOWN) {
      down = event;
    } else if (event.action == UP) {
      boolean still = down.x == event.x && down.y == event.y;
      if (still && event.heldFor < ViewConfiguration.getLongPressTimeout()) {
        Bridge.ask("input", "tap", event.x, event.y);
      } else {
        Bridge.ask("input", "swipe", down.x, down.y, event.x, event.y, event.heldFor);
      }
    }
  }
}
