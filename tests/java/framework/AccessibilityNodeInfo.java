package android.view.accessibility;

import android.graphics.Rect;
import android.os.Bundle;
import com.google.gson.Gson;
import java.util.Map;
import java.util.stream.Stream;
import standin.Bridge;

/** An element of the stand-in's screen, with the fields that instrumented.py sends. */
public final class AccessibilityNodeInfo {
  private Map<String, String> attributes;
  private AccessibilityNodeInfo[] children;
  private AccessibilityNodeInfo parent;

  public static Stream<AccessibilityNodeInfo> windows(String json) {
    return Stream.of(new Gson().fromJson(json, AccessibilityNodeInfo[].class));
  }

  public static AccessibilityNodeInfo obtain(AccessibilityNodeInfo original) {
    return original;
  }

  public int getChildCount() {
    return children.length;
  }

  public AccessibilityNodeInfo getChild(int index) {
    children[index].parent = this;
    return children[index];
  }

  public AccessibilityNodeInfo getParent() {
    return parent;
  }

  public AccessibilityWindowInfo getWindow() {
    return parent == null ? new AccessibilityWindowInfo(this) : parent.getWindow();
  }

  public void getBoundsInScreen(Rect bounds) {
    bounds.set(
        Rect.unflattenFromString(attributes.get("bounds").replaceAll("[^-0-9]+", " ").trim()));
  }

  /** The only action that is asked for sets the text. */
  public boolean performAction(int action, Bundle arguments) {
    String text = arguments.getString("ACTION_ARGUMENT_SET_TEXT_CHARSEQUENCE");
    Bridge.ask("type", getClassName(), attributes.get("bounds"), text);
    return true;
  }

  public int getDrawingOrder() {
    return Integer.parseInt(attributes.getOrDefault("drawing-order", "0"));
  }

  public boolean refresh() {
    return true;
  }

  public void recycle() {}

  public String getViewIdResourceName() {
    return attributes.get("resource-id");
  }

  public CharSequence getClassName() {
    return attributes.get("class");
  }

  public CharSequence getPackageName() {
    return attributes.get("package");
  }

  public CharSequence getText() {
    return attributes.get("text");
  }

  public CharSequence getHintText() {
    return attributes.get("hint");
  }

  public CharSequence getContentDescription() {
    return attributes.get("content-desc");
  }

  public boolean isCheckable() {
    return "true".equals(attributes.get("checkable"));
  }

  public boolean isChecked() {
    return "true".equals(attributes.get("checked"));
  }

  public boolean isClickable() {
    return "true".equals(attributes.get("clickable"));
  }

  public boolean isFocusable() {
    return "true".equals(attributes.get("focusable"));
  }

  public boolean isFocused() {
    return "true".equals(attributes.get("focused"));
  }

  public boolean isLongClickable() {
    return "true".equals(attributes.get("long-clickable"));
  }

  public boolean isPassword() {
    return "true".equals(attributes.get("password"));
  }

  public boolean isScrollable() {
    return "true".equals(attributes.get("scrollable"));
  }

  public boolean isSelected() {
    return "true".equals(attributes.get("selected"));
  }

  public boolean isEnabled() {
    return !"false".equals(attributes.get("enabled"));
  }

  public boolean isVisibleToUser() {
    return !"false".equals(attributes.get("visible-to-user"));
  }
}
