package android.os;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Values by key. */
public final class Bundle {
  public final Map<String, Object> values = new LinkedHashMap<>();

  public Bundle() {}

  public Bundle(Bundle other) {
    values.putAll(other.values);
  }

  public Set<String> keySet() {
    return values.keySet();
  }

  public String getString(String key) {
    return getString(key, null);
  }

  public String getString(String key, String fallback) {
    return (String) values.getOrDefault(key, fallback);
  }

  public void putString(String key, String value) {
    values.put(key, value);
  }

  public void putCharSequence(String key, CharSequence value) {
    values.put(key, value);
  }

  public void putInt(String key, int value) {
    values.put(key, value);
  }
}
