package standin;

import android.app.Instrumentation;
import android.app.UiAutomation;
import android.content.Context;
import android.content.ContextWrapper;
import android.content.Intent;
import android.content.res.Resources;
import android.hardware.display.DisplayManager;
import android.os.Bundle;
import androidx.test.internal.runner.listener.InstrumentationResultPrinter;
import androidx.test.platform.app.InstrumentationRegistry;
import java.util.Collections;
import org.junit.runner.JUnitCore;

/** {@code am instrument -r}, for each set of arguments that it reads. */
public class Am extends Instrumentation {
  private static String target;

  private final Context context =
      new ContextWrapper(null) {
        @Override
        public Object getSystemService(String name) {
          return new DisplayManager();
        }

        @Override
        public Resources getResources() {
          return new Resources();
        }

        @Override
        public String getPackageName() {
          return target;
        }

        @Override
        public void startActivity(Intent intent) {
          Bridge.ask("start", intent.extras);
        }
      };

  public static void main(String[] unused) {
    Am am = new Am();
    for (String[] words; (words = Bridge.read(String[].class)) != null; ) {
      target = words[0];
      Bundle arguments = new Bundle();
      for (int at = 1; at < words.length; at += 2) {
        arguments.putString(words[at], words[at + 1]);
      }
      am.run(arguments);
    }
  }

  private void run(Bundle arguments) {
    InstrumentationRegistry.registerInstance(this, arguments);
    // The listener of the real AndroidJUnitRunner.
    InstrumentationResultPrinter printer = new InstrumentationResultPrinter();
    printer.setInstrumentation(this);
    JUnitCore junit = new JUnitCore();
    junit.addListener(printer);
    try {
      junit.run(Class.forName(arguments.getString("class")));
      Bridge.ask("finish", -1, Collections.singletonMap("stream", "\n\nTime: 0\n"));
    } catch (ClassNotFoundException missing) {
      Bridge.ask("finish", 0, Collections.singletonMap("shortMsg", missing.toString()));
    }
  }

  @Override
  public void sendStatus(int code, Bundle status) {
    Bridge.ask("status", code, status.values);
  }

  @Override
  public Context getContext() {
    return context;
  }

  @Override
  public Context getTargetContext() {
    return context;
  }

  @Override
  public UiAutomation getUiAutomation() {
    return UiAutomation.INSTANCE;
  }

  @Override
  public UiAutomation getUiAutomation(int flags) {
    return UiAutomation.INSTANCE;
  }
}
