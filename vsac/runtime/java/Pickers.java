package vsac.runtime;

import java.util.ArrayList;
import java.util.List;

/** The values of Android's pickers and sliders, which no one element shows. */
final class Pickers {
  private static final String PARTS =
      "(.*/)?(hours|minutes|input_hour|input_minute|numberpicker_input)";

  private Pickers() {}

  static void read(Screen screen) {
    for (Node node : screen.nodes) {
      if (node.kind.endsWith("DatePicker") || node.kind.endsWith("TimePicker")) {
        node.value = chosen(screen, node);
        node.doubt = Text.isBlank(node.value) ? "the picker does not show what is chosen" : "";
      } else if (node.kind.endsWith("SeekBar") || node.kind.endsWith("RatingBar")) {
        // It is written as Java writes it, and "1.125" would be over a thousand in German.
        node.value = node.text.matches(".*\\.[0-9]{3}") ? node.text + "0" : "";
      }
    }
  }

  private static String chosen(Screen screen, Node picker) {
    List<String> parts = new ArrayList<>();
    List<String> days = new ArrayList<>();
    List<String> halves = new ArrayList<>();
    for (Node each : screen.subtree(picker)) {
      boolean checked = Boolean.TRUE.equals(each.checked);
      if (each.id.matches(PARTS)) {
        parts.add(each.text);
      } else if (each.id.endsWith("am_pm_spinner") || (each.id.endsWith("m_label") && checked)) {
        screen.subtree(each).forEach(part -> halves.add(part.text));
      } else if (checked) {
        days.add(each.desc);
      }
    }
    if (picker.kind.endsWith("DatePicker")) {
      return String.join(" ", parts.isEmpty() ? days : parts);
    }
    parts.addAll(halves);
    return parts.size() < 2 ? "" : parts.remove(0) + ":" + String.join(" ", parts);
  }
}
