package vsac.runtime.plan;

import java.util.List;
import vsac.runtime.Node;
import vsac.runtime.Screen;

/**
 * What a run acts on. Targets are nodes of the latest snapshot. A method throws {@link Refused} if
 * it sent nothing. After any other exception its gesture may have landed, and is not repeated.
 */
public interface Device {
  /** The side on which scrolling reveals more. */
  enum Side {
    DOWN,
    RIGHT,
    UP,
    LEFT
  }

  Screen snapshot();

  /** Waits for the screen to stop changing, but no longer than this. */
  void settle(long milliseconds);

  /** {@code text} is what to fill in, a key's name, or a swipe's direction. */
  void send(Gesture gesture, Node target, String text);

  /** Until the next call, a gesture is refused unless these are as in the latest snapshot. */
  default void pin(List<Node> nodes) {}

  /** Opens a deep link in the running app. */
  default void open(String link) {
    throw Refused.forGood("this device opens no links");
  }

  /** Scrolls what holds the anchor, or else the screen, and says whether it moved. */
  boolean scroll(Side side, Node anchor);
}
