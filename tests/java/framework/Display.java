package android.view;

import android.graphics.Point;

/** Larger than any screen that it is asked to show. */
public final class Display {
  public void getRealSize(Point size) {
    size.set(4000, 4000);
  }

  public int getRotation() {
    return 0;
  }

  public float getRefreshRate() {
    return 60;
  }
}
