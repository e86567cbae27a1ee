package phone;

import android.os.SystemClock;
import android.view.InputDevice;
import android.view.KeyCharacterMap;
import android.view.KeyEvent;
import android.view.MotionEvent;
import org.robolectric.util.ReflectionHelpers;

/** The events that `adb shell input` sends. */
final class Input {
  /** From x, y to x, y, in so many milliseconds. A tap takes none. */
  static void drag(int... line) {
    long down = SystemClock.uptimeMillis();
    touch(down, MotionEvent.ACTION_DOWN, line, 0);
    for (long passed = 0; passed < line[4]; passed = SystemClock.uptimeMillis() - down) {
      touch(down, MotionEvent.ACTION_MOVE, line, (float) passed / line[4]);
      Clock.pass(1);
    }
    touch(down, MotionEvent.ACTION_UP, line, 1);
  }

  static void press(String name) {
    int code = ReflectionHelpers.getStaticField(KeyEvent.class, name);
    for (int action : new int[] {KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP}) {
      Automation.get().injectInputEvent(new KeyEvent(action, code), true);
    }
  }

  static void type(String text) {
    KeyCharacterMap keyboard = KeyCharacterMap.load(KeyCharacterMap.VIRTUAL_KEYBOARD);
    for (KeyEvent event : keyboard.getEvents(text.toCharArray())) {
      Automation.get().injectInputEvent(event, true);
    }
  }

  private static void touch(long down, int action, int[] line, float share) {
    float x = line[0] + (line[2] - line[0]) * share;
    float y = line[1] + (line[3] - line[1]) * share;
    MotionEvent event = MotionEvent.obtain(down, SystemClock.uptimeMillis(), action, x, y, 0);
    event.setSource(InputDevice.SOURCE_TOUCHSCREEN);
    Automation.get().injectInputEvent(event, true);
  }
}
