package android.os;

/** A clock that jumps over each sleep. */
public final class SystemClock {
  private static long slept;

  public static long uptimeMillis() {
    return System.nanoTime() / 1_000_000 + slept;
  }

  public static void sleep(long milliseconds) {
    slept += milliseconds;
  }
}
