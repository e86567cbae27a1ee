package phone;

import android.app.Instrumentation;
import android.app.UiAutomation;
import android.content.Context;
import android.content.ContextWrapper;
import android.content.Intent;
import android.os.Bundle;
import androidx.test.internal.runner.listener.InstrumentationResultPrinter;
import androidx.test.platform.app.InstrumentationRegistry;
import androidx.test.uiautomator.Configurator;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.runner.JUnitCore;
import org.robolectric.RuntimeEnvironment;

/** {@code am instrument -r}: JUnit, with the listener of the real AndroidJUnitRunner. */
public class Am extends Instrumentation {
  private static final Map<String, ClassLoader> INSTALLED = new HashMap<>();

  private String target;

  /** The tests' classes, the package that they instrument, whose screen, and the arguments. */
  static void instrument(List<String> words) throws Exception {
    Bundle arguments = new Bundle();
    for (int at = 3; at < words.size(); at += 2) {
      arguments.putString(words.get(at), words.get(at + 1));
    }
    URL[] path = {Path.of(words.get(0)).toUri().toURL()};
    ClassLoader tests =
        INSTALLED.computeIfAbsent(
            words.get(0), key -> new URLClassLoader(path, Am.class.getClassLoader()));
    Am am = new Am();
    am.target = words.get(1);
    // As in a new process.
    Configurator.getInstance().setWaitForIdleTimeout(10_000).setWaitForSelectorTimeout(10_000);
    InstrumentationRegistry.registerInstance(am, arguments);
    InstrumentationResultPrinter printer = new InstrumentationResultPrinter();
    printer.setInstrumentation(am);
    JUnitCore junit = new JUnitCore();
    junit.addListener(printer);
    Automation.mirror = words.get(2).equals("mirror") ? Mirror.get() : null;
    try {
      junit.run(tests.loadClass(arguments.getString("class")));
      Line.ask("finish", -1, Map.of("stream", "\n\nTime: 0\n"));
    } catch (ClassNotFoundException missing) {
      Line.ask("finish", 0, Map.of("shortMsg", missing.toString()));
    } finally {
      Automation.mirror = null;
    }
  }

  @Override
  public void sendStatus(int code, Bundle status) {
    Line.ask("status", code, values(status));
  }

  @Override
  public Context getContext() {
    return RuntimeEnvironment.getApplication();
  }

  @Override
  public Context getTargetContext() {
    return new ContextWrapper(getContext()) {
      @Override
      public String getPackageName() {
        return target;
      }

      @Override
      public void startActivity(Intent intent) {
        if (Automation.mirror == null) {
          super.startActivity(intent);
        } else {
          Line.ask("start", intent.getDataString(), values(intent.getExtras()));
        }
      }
    };
  }

  @Override
  public UiAutomation getUiAutomation() {
    return Automation.get();
  }

  @Override
  public UiAutomation getUiAutomation(int flags) {
    return Automation.get();
  }

  @SuppressWarnings("deprecation")
  private static Map<String, Object> values(Bundle bundle) {
    Map<String, Object> values = new LinkedHashMap<>();
    if (bundle != null) {
      bundle.keySet().forEach(key -> values.put(key, bundle.get(key)));
    }
    return values;
  }
}
