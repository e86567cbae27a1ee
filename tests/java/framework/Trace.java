package android.os;

/** Traces nothing. */
public final class Trace {
  public static void beginSection(String name) {}

  public static void endSection() {}
}
