package vsac.runtime.plan;

import java.util.Locale;

/** What a step does. */
public enum Gesture {
  TAP,
  LONG_PRESS,
  SWIPE,
  KEY,
  FILL,
  TOGGLE,
  SCROLL,
  WAIT,
  BACK;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
