package phone;

import java.time.Duration;
import org.robolectric.shadows.ShadowLooper;

/** The app runs only while its clock is moved on. That keeps up with the real one, or is ahead. */
final class Clock {
  static final Duration FRAME = Duration.ofMillis(16);

  /** About how long `adb shell input` takes to return on a phone, in milliseconds. */
  static final long REACTION = 150;

  private static final long LONGEST_GAP = 2000;
  private static long caughtUp = System.nanoTime();

  static void catchUp() {
    long behind = (System.nanoTime() - caughtUp) / 1_000_000;
    pass(behind < FRAME.toMillis() ? 0 : Math.min(behind, LONGEST_GAP));
  }

  static void pass(long milliseconds) {
    try {
      ShadowLooper.idleMainLooper();
      Activities.update();
      for (long passed = 0; passed < milliseconds; passed += FRAME.toMillis()) {
        ShadowLooper.shadowMainLooper().idleFor(FRAME);
        Activities.update();
        caughtUp = System.nanoTime();
      }
    } catch (RuntimeException | LinkageError crash) {
      crash.printStackTrace();
      Activities.stop();
    }
  }
}
