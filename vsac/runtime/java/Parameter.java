package vsac.runtime;

import java.time.LocalDate;
import java.time.Period;
import java.util.Collections;
import java.util.Map;

/** One of a spec's {@code given} parameters. */
public final class Parameter {
  final String name;
  private final Type type;

  /** Null if it has no default. A Period counts from today. */
  private final Object fallback;

  /** Whether saved progress names its value. */
  boolean isSaved;

  public Parameter(String name, Type type, Object fallback) {
    this.name = name;
    this.type = type;
    this.fallback = fallback;
  }

  public Parameter saved() {
    isSaved = true;
    return this;
  }

  /** Its value. One that is missing, unreadable or empty is a mistake, not an unknown. */
  Object value(Map<String, ?> given, LocaleTable locale, LocalDate today) {
    Object raw = given.containsKey(name) ? given.get(name) : fallback;
    if (raw == null) {
      throw mistake("needs a value");
    }
    Object value;
    if (type == Type.NUMBER && raw instanceof String) {
      String text = (String) raw;
      value = Numbers.parse(text, locale, Collections.emptyList(), true);
      String iso = text.replace(" ", "");
      if (value != null
          && iso.matches("[-+]?[0-9]*\\.[0-9]+")
          && !value.equals(Literals.number(iso))) {
        throw mistake("reads two ways: " + text + " and " + value);
      }
    } else {
      Object typed = raw instanceof Period ? today.plus((Period) raw) : raw;
      value = type == Type.DATE && raw instanceof String ? Dates.named((String) raw, today) : null;
      if (value == null) {
        value = Values.parse(new Variable(type).exact(), typed, locale, today, false);
      }
    }
    if (value == null || (Values.isEmpty(value) && !value.equals(fallback))) {
      String shown = value == null ? Json.write(raw.toString()) : "an empty one";
      throw mistake("needs a " + type + " value, not " + shown);
    }
    return value;
  }

  private IllegalArgumentException mistake(String cause) {
    return new IllegalArgumentException("the parameter " + name + " " + cause);
  }
}
