package vsac.runtime;

import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes strings, booleans, numbers, collections and maps as JSON. */
public final class Json {
  private static final String SPECIAL = "\"\\\b\f\n\r\t";
  private static final String ESCAPES = "\"\\bfnrt";

  private Json() {}

  /** For people to read. */
  public static String write(Object value) {
    return write(value, Character.MAX_VALUE);
  }

  /** For channels that may change what is not ASCII. */
  public static String ascii(Object value) {
    return write(value, '~');
  }

  private static String write(Object value, char highest) {
    if (value instanceof Map) {
      return ((Map<?, ?>) value)
          .entrySet().stream()
              .map(each -> write(each.getKey(), highest) + ": " + write(each.getValue(), highest))
              .collect(Collectors.joining(", ", "{", "}"));
    }
    if (value instanceof Collection) {
      return ((Collection<?>) value)
          .stream().map(each -> write(each, highest)).collect(Collectors.joining(", ", "[", "]"));
    }
    return value instanceof String ? quote((String) value, highest) : String.valueOf(value);
  }

  private static String quote(String text, char highest) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char each : text.toCharArray()) {
      if (SPECIAL.indexOf(each) >= 0) {
        quoted.append('\\').append(ESCAPES.charAt(SPECIAL.indexOf(each)));
      } else if (each < ' ' || each > highest) {
        quoted.append("\\u").append(Integer.toHexString(0x10000 + each).substring(1));
      } else {
        quoted.append(each);
      }
    }
    return quoted.append('"').toString();
  }
}
