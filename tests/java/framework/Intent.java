package android.content;

import java.util.LinkedHashMap;
import java.util.Map;

/** Has only string extras. Classes of Android extend it. */
public class Intent {
  public final Map<String, String> extras = new LinkedHashMap<>();

  public static Intent makeRestartActivityTask(ComponentName activity) {
    return new Intent();
  }

  public Intent putExtra(String name, String value) {
    extras.put(name, value);
    return this;
  }
}
