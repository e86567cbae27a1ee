package android.view.accessibility;

import android.graphics.Rect;

/** A window of a dump. */
public final class AccessibilityWindowInfo {
  private final AccessibilityNodeInfo root;

  public AccessibilityWindowInfo(AccessibilityNodeInfo root) {
    this.root = root;
  }

  public AccessibilityNodeInfo getRoot() {
    return root;
  }

  public void getBoundsInScreen(Rect bounds) {
    root.getBoundsInScreen(bounds);
  }
}
