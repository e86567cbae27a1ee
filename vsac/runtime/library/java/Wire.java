package vsac.guard;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The JSON of the guard's protocol, in which each reply is a flat object. */
final class Wire {
  private final String line;
  private int at;

  private Wire(String line) {
    this.line = line;
  }

  static String write(Object value) {
    List<String> parts = new ArrayList<>();
    if (value instanceof Map) {
      for (Map.Entry<?, ?> each : ((Map<?, ?>) value).entrySet()) {
        parts.add(write(each.getKey()) + ":" + write(each.getValue()));
      }
      return "{" + String.join(",", parts) + "}";
    }
    if (value instanceof Collection) {
      for (Object each : (Collection<?>) value) {
        parts.add(write(each));
      }
      return "[" + String.join(",", parts) + "]";
    }
    return value instanceof String ? quote((String) value) : String.valueOf(value);
  }

  /** A string's text, and any other value as it is spelt. */
  static Map<String, String> read(String line) throws IOException {
    try {
      return new Wire(line).object();
    } catch (IndexOutOfBoundsException | IllegalArgumentException error) {
      throw new IOException("the peer is not a vsac guard", error);
    }
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char each : text.toCharArray()) {
      if (each < ' ' || each > '~' || each == '"' || each == '\\') {
        quoted.append("\\u").append(Integer.toHexString(0x10000 + each).substring(1));
      } else {
        quoted.append(each);
      }
    }
    return quoted.append('"').toString();
  }

  private Map<String, String> object() {
    Map<String, String> fields = new HashMap<>();
    take("{");
    do {
      String name = value();
      take(":");
      fields.put(name, value());
    } while (take(",}") == ',');
    return fields;
  }

  private char take(String wanted) {
    skipSpaces();
    char found = line.charAt(at++);
    if (wanted.indexOf(found) < 0) {
      throw new IllegalArgumentException("expected one of " + wanted);
    }
    return found;
  }

  private String value() {
    skipSpaces();
    int start = at;
    if (line.charAt(at) != '"') {
      while (Character.isLetterOrDigit(line.charAt(at))) {
        at++;
      }
      return line.substring(start, at);
    }
    StringBuilder text = new StringBuilder();
    for (at++; line.charAt(at) != '"'; at++) {
      if (line.charAt(at) != '\\') {
        text.append(line.charAt(at));
      } else if (line.charAt(++at) == 'u') {
        text.append((char) Integer.parseInt(line.substring(at + 1, at + 5), 16));
        at += 4;
      } else {
        text.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(line.charAt(at))));
      }
    }
    at++;
    return text.toString();
  }

  private void skipSpaces() {
    while (line.charAt(at) == ' ') {
      at++;
    }
  }
}
