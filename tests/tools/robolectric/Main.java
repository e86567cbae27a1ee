package phone;

import android.graphics.Bitmap;
import android.view.accessibility.AccessibilityManager;
import androidx.test.uiautomator.Configurator;
import androidx.test.uiautomator.UiDevice;
import androidx.test.uiautomator.UiSelector;
import com.wetest.uia2.stub.AccessibilityNodeInfoDumper;
import dev.mobile.maestro.ViewHierarchy;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.GraphicsMode;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowChoreographer;

/**
 * Android's framework with one app on it, which serves tests/standin/framework.py until its input
 * ends. It is a JUnit test because that is how Robolectric starts. All of it runs on one thread.
 */
@RunWith(RobolectricTestRunner.class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
@Config(
    sdk = 35,
    qualifiers = "en-rUS-w411dp-h891dp-xhdpi",
    shadows = {
      Automation.class,
      Automation.Events.class,
      Automation.Window.class,
      Automation.Bounds.class
    })
public final class Main {
  @Test
  public void serve() {
    var accessibility =
        RuntimeEnvironment.getApplication().getSystemService(AccessibilityManager.class);
    Shadow.<Automation.Events>extract(accessibility).setEnabled(true);
    // Frames come as time passes. Otherwise an endless animation would never let go.
    ShadowChoreographer.setPaused(true);
    ShadowChoreographer.setFrameDelay(Clock.FRAME);
    Line.serve(Main::perform);
  }

  private static Object perform(String command, List<String> words) throws Exception {
    Clock.catchUp();
    switch (command) {
      case "launcher" -> {
        return Activities.launcher();
      }
      case "data" -> {
        return RuntimeEnvironment.getApplication().getDataDir().getPath();
      }
      case "waited" -> {
        return Automation.waited;
      }
      case "uiautomator2" -> {
        return written(
            out ->
                AccessibilityNodeInfoDumper.dumpWindowHierarchy(
                    device(), out, Integer.parseInt(words.get(0))));
      }
      case "maestro" -> {
        return written(out -> ViewHierarchy.INSTANCE.dump(device(), Automation.get(), out, null));
      }
      case "screenshot" -> {
        var png = new ByteArrayOutputStream();
        Automation.get().takeScreenshot().compress(Bitmap.CompressFormat.PNG, 100, png);
        return Base64.getEncoder().encodeToString(png.toByteArray());
      }
      case "setText" -> {
        return setText(words);
      }
      case "instrument" -> Am.instrument(words);
      case "start" -> Activities.start(words.get(0), words.subList(1, words.size()));
      case "stop" -> Activities.stop();
      case "clear" -> Activities.clearData();
      case "drag" -> Input.drag(words.stream().mapToInt(Integer::parseInt).toArray());
      case "keyevent" -> words.forEach(Input::press);
      case "text" -> Input.type(words.get(0));
      default -> throw new IllegalArgumentException("there is no command " + command);
    }
    Clock.pass(Clock.REACTION);
    return "";
  }

  /** As uiautomator2's server does for a selector with an instance. */
  private static boolean setText(List<String> words) throws Exception {
    var field = new UiSelector().className(words.get(0)).instance(Integer.parseInt(words.get(2)));
    var found =
        device().findObject(words.get(1).isEmpty() ? field : field.resourceId(words.get(1)));
    return found.exists() && found.setText(words.get(3));
  }

  /** Set up as both uiautomator2's server and Maestro's set it up. */
  private static UiDevice device() {
    Configurator.getInstance().setWaitForIdleTimeout(0).setWaitForSelectorTimeout(0);
    return UiDevice.getInstance(uiautomator.InstrumentShellWrapper.getInstance());
  }

  private interface Dumper {
    void dump(ByteArrayOutputStream out) throws Exception;
  }

  private static String written(Dumper dumper) throws Exception {
    var out = new ByteArrayOutputStream();
    dumper.dump(out);
    return out.toString(StandardCharsets.UTF_8);
  }
}
