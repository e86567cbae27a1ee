package vsac.runtime.plan;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vsac.runtime.Decimal;
import vsac.runtime.Values;

/** Writes a value the way an app wants it typed. The patterns are a small subset of CLDR's. */
public final class Formats {
  private static final Pattern FIELD = Pattern.compile("([A-Za-z])\\1*");

  /** For each field that is a word, such as MMM, its words in order. Weeks start on Monday. */
  private final Map<String, List<String>> words = new HashMap<>();

  public Formats words(String field, List<String> names) {
    words.put(field, names);
    return this;
  }

  /** Moves a value by units, days or seconds. Null if that leaves the type's range. */
  static Object shift(Object value, Decimal offset) {
    if (value == null || offset.exact.signum() == 0) {
      return value;
    }
    if (value instanceof LocalTime) {
      long seconds = ((LocalTime) value).toSecondOfDay() + offset.exact.longValue();
      return seconds >= 0 && seconds < 24 * 3600 ? LocalTime.ofSecondOfDay(seconds) : null;
    }
    if (value instanceof Duration) {
      Duration moved = ((Duration) value).plusSeconds(offset.exact.longValue());
      return moved.isNegative() ? null : moved;
    }
    return Values.add(value, offset);
  }

  /** Without a format, the ISO form. A number is padded to its format, but never rounded. */
  String display(Object value, String format) {
    if (value instanceof Decimal && !format.isEmpty()) {
      BigDecimal least = ((Decimal) value).exact.stripTrailingZeros();
      String digits =
          least.setScale(Math.max(least.scale(), Math.max(0, format.length() - 2))).toPlainString();
      return format.contains(",") ? digits.replace('.', ',') : digits;
    }
    if (format.isEmpty() || !(value instanceof LocalDate || value instanceof LocalTime)) {
      return String.valueOf(Values.toJson(value));
    }
    StringBuffer text = new StringBuffer();
    Matcher field = FIELD.matcher(format);
    while (field.find()) {
      field.appendReplacement(text, Matcher.quoteReplacement(written(value, field.group())));
    }
    return field.appendTail(text).toString();
  }

  private String written(Object value, String field) {
    int number =
        value instanceof LocalDate
            ? part((LocalDate) value, field)
            : part((LocalTime) value, field);
    return words.containsKey(field)
        ? words.get(field).get(number - 1)
        : String.format(Locale.ROOT, "%0" + field.length() + "d", number);
  }

  private static int part(LocalDate day, String field) {
    switch (field.charAt(0)) {
      case 'y':
        return field.equals("yy") ? day.getYear() % 100 : day.getYear();
      case 'M':
        return day.getMonthValue();
      case 'E':
        return day.getDayOfWeek().getValue();
      default:
        return day.getDayOfMonth();
    }
  }

  private static int part(LocalTime clock, String field) {
    switch (field.charAt(0)) {
      case 'H':
        return clock.getHour();
      case 'h':
        return (clock.getHour() + 11) % 12 + 1;
      case 'a':
        return clock.getHour() / 12 + 1;
      case 'm':
        return clock.getMinute();
      default:
        return clock.getSecond();
    }
  }
}
