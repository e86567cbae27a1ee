package android.content.res;

/** Has only a configuration. */
public final class Resources {
  public Configuration getConfiguration() {
    return new Configuration();
  }
}
