package android.content.res;

/** Has only a density. */
public final class Configuration {
  public int densityDpi = 160;
}
