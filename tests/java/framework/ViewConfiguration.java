package android.view;

/** Android's default. */
public final class ViewConfiguration {
  public static int getLongPressTimeout() {
    return 500;
  }
}
