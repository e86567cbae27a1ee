package vsac.runtime.android;

import android.app.Instrumentation;
import android.app.UiAutomation;
import android.graphics.Rect;
import android.os.SystemClock;
import android.view.accessibility.AccessibilityNodeInfo;
import androidx.test.uiautomator.By;
import androidx.test.uiautomator.BySelector;
import androidx.test.uiautomator.Configurator;
import androidx.test.uiautomator.UiDevice;
import androidx.test.uiautomator.UiObject2;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vsac.runtime.Json;
import vsac.runtime.Node;
import vsac.runtime.plan.Refused;

/** Reads the screen through UI Automator, and finds the nodes of one reading in the next. */
final class Viewer {
  private static final int DUMP_TRIES = 8;
  private static final long PAUSE_MILLISECONDS = 100;
  private static final Pattern RANGE = Pattern.compile("SeekBar|RatingBar|ProgressBar");

  /** The reading that targets belong to. */
  Windows shown;

  /** What a guard has judged. No target is found again once one of these has changed. */
  List<Node> pinned = new ArrayList<>();

  private final UiDevice device;
  private final UiAutomation automation;

  Viewer(Instrumentation instrumentation) {
    device = UiDevice.getInstance(instrumentation);
    automation = instrumentation.getUiAutomation(Configurator.getInstance().getUiAutomationFlags());
  }

  /** UI Automator's handle on a node: of those that mean the same, the one in its place. */
  UiObject2 element(Node node) {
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
  Node findAgain(Node node) {
    if (!shown.screen.nodes.contains(node)) {
      throw stale(node);
    }
    Windows before = shown;
    shown = read();
    if (pinned.stream().anyMatch(each -> shown.alike(each, false).isEmpty())) {
      throw Refused.forNow("the screen has changed since it was read");
    }
    Node found = shown.twin(node, before, false);
    if (found == null) {
      throw stale(node);
    }
    return found;
  }

  Windows settled(long milliseconds) {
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
  Windows read() {
    for (int attempt = 1; ; attempt++) {
      ByteArrayOutputStream dump = new ByteArrayOutputStream();
      try {
        // This empties Android's cache of nodes, which lags behind the screen.
        automation.setServiceInfo(automation.getServiceInfo());
        device.dumpWindowHierarchy(dump);
        return completed(new Windows(dump.toString("UTF-8")));
      } catch (IOException | IllegalArgumentException failure) {
        if (attempt == DUMP_TRIES) {
          throw new IllegalStateException(
              "no dump of the screen: " + failure.getMessage(), failure);
        }
        SystemClock.sleep(PAUSE_MILLISECONDS * attempt);
      }
    }
  }

  /** Adds what a dump leaves out: a slider's value, and whether text like a hint was typed. */
  private Windows completed(Windows windows) {
    List<Node> unclear = new ArrayList<>(windows.screen.nodes);
    unclear.removeIf(
        node ->
            !RANGE.matcher(node.kind).find()
                && (node.hint.isEmpty() || !node.hint.equals(node.text)));
    if (!unclear.isEmpty()) {
      automation.getWindows().forEach(window -> complete(unclear, window.getRoot()));
    }
    return windows;
  }

  private static void complete(List<Node> unclear, AccessibilityNodeInfo info) {
    if (info == null || !info.isVisibleToUser()) {
      return;
    }
    Rect box = new Rect();
    info.getBoundsInScreen(box);
    for (Node node : unclear) {
      if (box.equals(Windows.box(node))
          && node.kind.equals(String.valueOf(info.getClassName()))
          && node.id.equals(Objects.toString(info.getViewIdResourceName(), ""))) {
        if (info.getRangeInfo() != null) {
          // As uiautomator2 writes it, and as Dump reads that.
          node.text = Float.toString(info.getRangeInfo().getCurrent());
          node.value = node.text.matches(".*\\.[0-9]{3}") ? node.text + "0" : "";
          node.busy = false;
        } else if (!info.isShowingHintText() && node.text.equals(String.valueOf(info.getText()))) {
          node.hint = "";
        }
      }
    }
    for (int child = 0; child < info.getChildCount(); child++) {
      complete(unclear, info.getChild(child));
    }
  }

  static Refused stale(Node node) {
    return Refused.forNow(name(node) + " has moved or changed since the screen was read");
  }

  /** A field's text may be secret. */
  static String name(Node node) {
    String id = node.id.substring(node.id.indexOf('/') + 1);
    return Stream.of(id, node.editable ? node.hint : node.text, node.desc)
        .filter(label -> !label.isEmpty())
        .map(Json::write)
        .findFirst()
        .orElse("the element");
  }
}
