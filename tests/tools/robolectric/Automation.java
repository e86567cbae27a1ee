package phone;

import static android.view.WindowManager.LayoutParams.FLAG_DIM_BEHIND;
import static android.view.WindowManager.LayoutParams.FLAG_NOT_FOCUSABLE;
import static android.view.WindowManager.LayoutParams.FLAG_NOT_TOUCH_MODAL;
import static android.view.WindowManager.LayoutParams.TYPE_BASE_APPLICATION;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.app.UiAutomation;
import android.graphics.Bitmap;
import android.graphics.Rect;
import android.graphics.drawable.ColorDrawable;
import android.os.ParcelFileDescriptor;
import android.os.SystemClock;
import android.util.SparseArray;
import android.view.InputEvent;
import android.view.View;
import android.view.WindowManager;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import android.view.inspector.WindowInspector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowAccessibilityManager;
import org.robolectric.shadows.ShadowInstrumentation;
import org.robolectric.shadows.ShadowUiAutomation;

/** What system_server does for UI Automator: it lists windows, and passes on events. */
@Implements(UiAutomation.class)
public class Automation extends ShadowUiAutomation {
  /** While this is set, it is seen and touched in place of the app. */
  static Mirror mirror;

  /** How many milliseconds UI Automator has spent waiting for the screen to be idle. */
  static long waited;

  private static final Deque<AccessibilityEvent> EVENTS = new ArrayDeque<>();
  private static long lastEvent;
  private static UiAutomation instance;

  private AccessibilityServiceInfo service = new AccessibilityServiceInfo();

  /** Hears the events that views send. */
  @Implements(AccessibilityManager.class)
  public static class Events extends ShadowAccessibilityManager {
    @Implementation
    protected void sendAccessibilityEvent(AccessibilityEvent event) {
      lastEvent = SystemClock.uptimeMillis();
      EVENTS.add(event);
      if (EVENTS.size() > 1000) {
        EVENTS.remove();
      }
    }
  }

  /** A window that knows its root. */
  @Implements(AccessibilityWindowInfo.class)
  public static class Window {
    AccessibilityNodeInfo root;

    @Implementation
    protected AccessibilityNodeInfo getRoot() {
      return new AccessibilityNodeInfo(root);
    }

    @Implementation
    protected void getBoundsInScreen(Rect bounds) {
      root.getBoundsInScreen(bounds);
    }
  }

  /** Under Robolectric this would make a dialog's bounds relative to its own window. */
  @Implements(className = "android.view.AccessibilityInteractionController", isInAndroidSdk = false)
  public static class Bounds {
    @Implementation
    protected void transformBoundsWithScreenMatrix(AccessibilityNodeInfo info, float[] matrix) {}
  }

  static UiAutomation get() {
    if (instance == null) {
      instance = ShadowInstrumentation.getInstrumentation().getUiAutomation();
    }
    return instance;
  }

  static AccessibilityNodeInfo connected(AccessibilityNodeInfo node, View view) {
    node.setQueryFromAppProcessEnabled(view, true);
    node.refresh();
    return node;
  }

  /** UI Automator starts each reading here. */
  @Implementation
  protected AccessibilityNodeInfo getRootInActiveWindow() {
    Clock.catchUp();
    if (mirror != null) {
      mirror.fetch();
    }
    List<AccessibilityNodeInfo> roots = roots();
    return roots.isEmpty() ? null : roots.get(roots.size() - 1);
  }

  @Implementation
  protected List<AccessibilityWindowInfo> getWindows() {
    List<AccessibilityWindowInfo> windows = new ArrayList<>();
    for (AccessibilityNodeInfo root : roots()) {
      windows.add(new AccessibilityWindowInfo());
      Shadow.<Window>extract(windows.get(windows.size() - 1)).root = root;
    }
    return windows;
  }

  @Implementation
  protected SparseArray<List<AccessibilityWindowInfo>> getWindowsOnAllDisplays() {
    SparseArray<List<AccessibilityWindowInfo>> all = new SparseArray<>();
    all.put(0, getWindows());
    return all;
  }

  @Implementation
  protected boolean injectInputEvent(InputEvent event, boolean sync) {
    Clock.pass(0);
    return mirror == null ? injectInputEvent(event) : mirror.inject(event);
  }

  /** Dims what is behind a dialog, as the window manager would. */
  @Implementation
  protected Bitmap takeScreenshot() throws Exception {
    List<View> behind = new ArrayList<>(WindowInspector.getGlobalWindowViews());
    while (!behind.isEmpty() && !dims(behind.remove(behind.size() - 1))) {}
    behind.forEach(view -> view.setForeground(new ColorDrawable(0x80000000)));
    try {
      return super.takeScreenshot();
    } finally {
      behind.forEach(view -> view.setForeground(null));
    }
  }

  private static boolean dims(View window) {
    return (((WindowManager.LayoutParams) window.getLayoutParams()).flags & FLAG_DIM_BEHIND) != 0;
  }

  @Implementation
  protected void waitForIdle(long quiet, long timeout) throws TimeoutException {
    long deadline = SystemClock.uptimeMillis() + timeout;
    Clock.pass(0);
    // The stand-in's screen plays one that never stops changing.
    while (mirror != null || SystemClock.uptimeMillis() - lastEvent < quiet) {
      if (SystemClock.uptimeMillis() >= deadline) {
        throw new TimeoutException();
      }
      Clock.pass(1);
      waited += Clock.FRAME.toMillis();
    }
  }

  @Implementation
  protected AccessibilityEvent executeAndWaitForEvent(
      Runnable command, UiAutomation.AccessibilityEventFilter filter, long timeout)
      throws TimeoutException {
    EVENTS.clear();
    command.run();
    for (long end = SystemClock.uptimeMillis() + timeout; SystemClock.uptimeMillis() < end; ) {
      Clock.pass(1);
      for (AccessibilityEvent event; (event = EVENTS.poll()) != null; ) {
        if (filter.accept(event)) {
          return event;
        }
      }
    }
    throw new TimeoutException();
  }

  @Implementation
  protected ParcelFileDescriptor executeShellCommand(String command) throws IOException {
    Path output = RuntimeEnvironment.getTempDirectory().createIfNotExists("shell").resolve("out");
    Files.writeString(output, Line.ask("shell", command));
    return ParcelFileDescriptor.open(output.toFile(), ParcelFileDescriptor.MODE_READ_ONLY);
  }

  @Implementation
  protected AccessibilityServiceInfo getServiceInfo() {
    return service;
  }

  @Implementation
  protected void setServiceInfo(AccessibilityServiceInfo info) {
    service = info;
  }

  /** From the front, down to the first window that takes every touch. */
  private static List<AccessibilityNodeInfo> roots() {
    if (mirror != null) {
      return mirror.roots();
    }
    List<AccessibilityNodeInfo> roots = new ArrayList<>();
    List<View> views = WindowInspector.getGlobalWindowViews();
    for (int at = views.size() - 1; at >= 0; at--) {
      View view = views.get(at);
      var layout = (WindowManager.LayoutParams) view.getLayoutParams();
      if (view.isShown() && view.isAttachedToWindow()) {
        roots.add(connected(new AccessibilityNodeInfo(view), view));
        boolean isModal = (layout.flags & (FLAG_NOT_FOCUSABLE | FLAG_NOT_TOUCH_MODAL)) == 0;
        if (isModal || layout.type == TYPE_BASE_APPLICATION) {
          break;
        }
      }
    }
    return roots;
  }
}
