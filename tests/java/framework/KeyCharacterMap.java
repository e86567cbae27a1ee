package android.view;

/** Loaded, and never used. */
public final class KeyCharacterMap {
  public static KeyCharacterMap load(int device) {
    return new KeyCharacterMap();
  }
}
