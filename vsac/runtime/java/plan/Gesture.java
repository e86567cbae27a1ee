package vsac.runtime.plan;

import java.util.Locale;

/** What a step does. */
public enum Gesture {
  TAP,
  LONG_PRESS,
  HOVER,
  SWIPE,
  KEY,
  FILL,
  TOGGLE,
  SLIDE,
  SCROLL,
  WAIT,
  BACK;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
