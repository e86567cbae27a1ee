package vsac.runtime;

import java.util.ArrayList;
import java.util.List;

/** One element of a screen. */
public final class Node {
  public String id = "";
  public String text = "";

  /** What a person reads in it, where that is not its text. */
  public String value = "";

  /** Why what it shows may not be its value. */
  public String doubt = "";

  public String desc = "";
  public String hint = "";
  public String kind = "";

  /** The package that shows it. */
  public String owner = "";

  public boolean editable;
  public boolean password;

  /** Null on an element that cannot be checked. */
  public Boolean checked;

  public boolean selected;
  public boolean enabled = true;
  public boolean focused;
  public boolean clickable;

  /** True if scrolling could bring in elements that this tree lacks. */
  public boolean scrollable;

  /** Not in front: under another page, or off the screen. */
  public boolean behind;

  /** A spinner. */
  public boolean busy;

  /** Left, top, right and bottom, or null. */
  public int[] bounds;

  /** Among siblings, one with a higher number is drawn over one with a lower. */
  public int layer;

  public final List<Node> children = new ArrayList<>();

  String shown() {
    return value.isEmpty() ? text : value;
  }
}
