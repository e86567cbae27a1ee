package android.view;

/** A key going down or up. */
public final class KeyEvent extends InputEvent {
  public final int action;
  public final int code;

  public KeyEvent(
      long downTime,
      long eventTime,
      int action,
      int code,
      int repeat,
      int meta,
      int device,
      int scanCode,
      int flags,
      int source) {
    this.action = action;
    this.code = code;
  }
}
