package phone;

import android.app.Activity;
import android.app.Application;
import android.content.ComponentName;
import android.content.Intent;
import android.net.Uri;
import android.view.View;
import android.view.WindowManagerGlobal;
import android.view.inspector.WindowInspector;
import java.io.File;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.robolectric.Robolectric;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowApplication;
import org.robolectric.util.ReflectionHelpers;

/** The app's task. Robolectric only notes that an activity was asked for; this starts it. */
final class Activities {
  private static final Application APP = RuntimeEnvironment.getApplication();
  private static final Deque<ActivityController<?>> STACK = new ArrayDeque<>();

  static String launcher() {
    Intent intent = APP.getPackageManager().getLaunchIntentForPackage(APP.getPackageName());
    return intent == null ? "" : intent.getComponent().flattenToShortString();
  }

  /** The target is a component or a link. The extras are names and values, by turns. */
  static void start(String target, List<String> extras) {
    Intent intent =
        target.contains(":")
            ? new Intent(Intent.ACTION_VIEW, Uri.parse(target))
            : Intent.makeMainActivity(ComponentName.unflattenFromString(target));
    for (int at = 0; at < extras.size(); at += 2) {
      intent.putExtra(extras.get(at), extras.get(at + 1));
    }
    open(intent);
  }

  static void update() {
    for (Intent next;
        (next = Shadow.<ShadowApplication>extract(APP).getNextStartedActivity()) != null; ) {
      open(next);
    }
    while (!STACK.isEmpty() && STACK.peek().get().isFinishing()) {
      STACK.pop().close();
      if (!STACK.isEmpty() && !STACK.peek().get().isFinishing()) {
        STACK.peek().restart().resume().visible().windowFocusChanged(true);
      }
    }
  }

  /** There is no process to end, so the app's static fields stay. */
  static void stop() {
    while (!STACK.isEmpty()) {
      STACK.pop().close();
    }
    for (View leaked : WindowInspector.getGlobalWindowViews()) {
      WindowManagerGlobal.getInstance().removeView(leaked, true);
    }
  }

  static void clearData() {
    stop();
    // Android keeps these in memory too.
    for (String file : APP.getSharedPreferencesPath("any").getParentFile().list()) {
      APP.deleteSharedPreferences(file.replace(".xml", ""));
    }
    empty(APP.getDataDir());
  }

  private static void empty(File folder) {
    for (File each : folder.listFiles()) {
      if (each.isDirectory()) {
        empty(each);
      } else {
        each.delete();
      }
    }
  }

  private static void open(Intent intent) {
    var found = intent.resolveActivityInfo(APP.getPackageManager(), 0);
    if (found == null) {
      throw new IllegalArgumentException("unable to resolve " + intent);
    }
    if ((intent.getFlags() & Intent.FLAG_ACTIVITY_CLEAR_TASK) != 0) {
      stop();
    } else if (!STACK.isEmpty()) {
      STACK.peek().windowFocusChanged(false).pause().stop();
      STACK.peek().get().getWindow().getDecorView().setVisibility(View.INVISIBLE);
    }
    Class<?> type = ReflectionHelpers.loadClass(Activities.class.getClassLoader(), found.name);
    STACK.push(Robolectric.buildActivity(type.asSubclass(Activity.class), intent).setup());
  }
}
