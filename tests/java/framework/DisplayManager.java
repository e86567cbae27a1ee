package android.hardware.display;

import android.view.Display;

/** Has one display. */
public final class DisplayManager {
  public Display getDisplay(int id) {
    return new Display();
  }
}
