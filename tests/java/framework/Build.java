package android.os;

/** Android 8.0. */
public final class Build {
  /** Its version. */
  public static final class VERSION {
    public static final int SDK_INT = Integer.parseInt("26");
  }
}
