package android.view;

/** One finger's event. */
public final class MotionEvent extends InputEvent {
  /** Which finger. */
  public static final class PointerProperties {
    public int id;
    public int toolType;
  }

  /** Where it is. */
  public static final class PointerCoords {
    public float x;
    public float y;
    public float pressure;
    public float size;
  }

  public int action;
  public int x;
  public int y;
  public long heldFor;

  public static MotionEvent obtain(
      long downTime,
      long eventTime,
      int action,
      int fingers,
      PointerProperties[] properties,
      PointerCoords[] places,
      int meta,
      int buttons,
      float precisionX,
      float precisionY,
      int device,
      int edges,
      int source,
      int flags) {
    MotionEvent event = new MotionEvent();
    event.action = action;
    event.x = (int) places[0].x;
    event.y = (int) places[0].y;
    event.heldFor = eventTime - downTime;
    return event;
  }
}
