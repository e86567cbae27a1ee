package vsac.runtime.android;

import android.graphics.Point;
import android.graphics.Rect;
import androidx.test.uiautomator.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import vsac.runtime.Node;
import vsac.runtime.Screen;
import vsac.runtime.plan.Device;

/**
 * What to drag, and along which line. A drag in the wrong place does harm: sideways on a row it may
 * delete it, on a picker it changes a value, and if too short it is a tap.
 */
final class Drag {
  /** Of a list's size, so that each view overlaps the one before. */
  static final double SCROLL_SHARE = 0.5;

  // In pixels. The touch slop is 8 dp, which is 32 on the densest screens.
  private static final int SHORTEST = 48;
  private static final double[] LANES = {0.5, 0.3, 0.7, 0.15, 0.85};
  // These say that they scroll, but to do so is to choose another value or page.
  private static final Pattern CHOOSER = Pattern.compile("Spinner|Picker|SeekBar|Pager");
  // These take a drag that was meant for the page around them.
  private static final Pattern WHEEL = Pattern.compile("Spinner|Picker|SeekBar");

  final Node node;
  final Direction direction;

  Drag(Node node, Direction direction) {
    this.node = node;
    this.direction = direction;
  }

  /** On what holds the anchor or, without one, the largest. Null if nothing scrolls that way. */
  static Drag toScroll(Windows windows, Device.Side side, Node anchor) {
    Screen screen = windows.screen;
    List<Node> around = anchor == null ? new ArrayList<>(screen.nodes) : screen.lineage(anchor);
    if (anchor == null) {
      around.sort(Comparator.comparingLong(each -> -Windows.area(each)));
    }
    around.removeIf(
        each -> !each.scrollable || each == screen.root || CHOOSER.matcher(each.kind).find());
    boolean sideways = side == Device.Side.LEFT || side == Device.Side.RIGHT;
    // The end of a sideways list is its right-hand side.
    boolean onward = side == Device.Side.DOWN || side == Device.Side.RIGHT;
    Direction across = onward ? Direction.RIGHT : Direction.LEFT;
    Direction upright = onward ? Direction.DOWN : Direction.UP;
    return around.stream()
        .filter(each -> isStrip(each) ? sideways || anchor != null : !sideways)
        .map(each -> new Drag(each, isStrip(each) ? across : upright))
        // A list that cannot be dragged is refused later, or it would seem to be at its end.
        .filter(
            each ->
                anchor != null || each.lane(windows, Windows.box(each.node), SCROLL_SHARE) != null)
        .findFirst()
        .orElse(null);
  }

  /** A line over a share of the box, as a rectangle. Null if something else would take the drag. */
  Rect lane(Windows windows, Rect box, double share) {
    boolean sideways = direction == Direction.LEFT || direction == Direction.RIGHT;
    double from = (1 - share) / 2;
    for (double lane : LANES) {
      Point one = sideways ? Windows.point(box, from, lane) : Windows.point(box, lane, from);
      Point other =
          sideways ? Windows.point(box, 1 - from, lane) : Windows.point(box, lane, 1 - from);
      if (other.x - one.x + other.y - one.y >= SHORTEST
          && isClear(windows, one)
          && isClear(windows, other)) {
        return new Rect(one.x, one.y, other.x, other.y);
      }
    }
    return null;
  }

  private boolean isClear(Windows windows, Point end) {
    return windows.takesTouch(node, end)
        && windows.controlsAt(node, end).stream()
            .noneMatch(each -> each != node && WHEEL.matcher(each.kind).find());
  }

  private static boolean isStrip(Node node) {
    List<Node> items = node.children;
    int lowestTop = items.stream().mapToInt(each -> Windows.box(each).top).max().orElse(0);
    boolean abreast = items.stream().allMatch(each -> Windows.box(each).bottom > lowestTop);
    boolean apart =
        items.stream().map(each -> Windows.box(each).left).distinct().count() == items.size();
    return node.kind.contains("Horizontal")
        || (items.size() > 1 && abreast && apart && !node.kind.contains("Grid"));
  }
}
