package vsac.runtime;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times of day and durations as screens show them. */
final class Times {
  static final long MAX_SECONDS = 10_000_000_000L;

  private static final Pattern ISO_TIME = Pattern.compile("[0-9]{2}:[0-9]{2}(:[0-9]{2})?");
  // n is a number, : a separator and p AM or PM. The last : is a unit, as in Japanese.
  private static final Pattern TIME_SHAPE = Pattern.compile("p?n(:n(:n)?)?:?p?");
  private static final Pattern STOPWATCH = Pattern.compile("([0-9]+):([0-5][0-9]):([0-5][0-9])");
  private static final Pattern ISO_DURATION =
      Pattern.compile("p((?:[0-9]+d)?)(?:t((?:[0-9]+[hms])+))?");
  private static final Pattern DURATION_PART =
      Pattern.compile("([0-9]+(?:[.,][0-9]+)?) ?([^0-9]+)");

  private Times() {}

  static LocalTime parseTime(String shown, LocaleTable locale, boolean clock24, boolean onScreen) {
    // "6.30pm", but not the bare "6.30".
    String text = LocaleTable.plain(shown).replaceFirst("^([0-9]+)\\.(?=[0-9]{2} ?[a-z])", "$1:");
    if (Text.length(text) > Values.MAX_LENGTH || text.endsWith(":")) {
      return null;
    }
    StringBuilder shape = new StringBuilder();
    List<Integer> parts = new ArrayList<>();
    List<Integer> periods = new ArrayList<>();
    for (String token : LocaleTable.splitWords(text, locale.timeWords)) {
      if (!LocaleTable.isDigit(token, 0)) {
        shape.append(token.equals(":") ? ':' : 'p');
        if (!token.equals(":")) {
          periods.add(Integer.parseInt(token.substring(1)));
        }
      } else if (token.length() == 2 || (token.length() == 1 && parts.isEmpty())) {
        shape.append('n');
        parts.add(Integer.parseInt(token));
      } else {
        return null;
      }
    }
    if (!TIME_SHAPE.matcher(shape).matches() || shape.length() == 1 || periods.size() > 1) {
      return null;
    }
    Collections.addAll(parts, 0, 0);
    int hour = parts.get(0);
    boolean says24 = clock24 || (!onScreen && ISO_TIME.matcher(text).matches());
    if (!periods.isEmpty()) {
      if (hour > 12 || (hour == 0 && periods.get(0) == 12)) {
        return null;
      }
      hour = (periods.get(0) + Math.floorMod(hour - periods.get(0), 12)) % 24;
    } else if (hour >= 1 && hour <= 12 && locale.twelveHour && !says24) {
      return null;
    }
    boolean fits = hour < 24 && parts.get(1) < 60 && parts.get(2) < 60;
    return fits ? LocalTime.of(hour, parts.get(1), parts.get(2)) : null;
  }

  /** Reads "1 hr 30 min", "1:30:00" or "PT1H30M". "1:30" could be minutes, so it is unknown. */
  static Duration parseDuration(String shown, LocaleTable locale) {
    String text = LocaleTable.plain(shown);
    if (Text.length(text) > Values.MAX_LENGTH) {
      return null;
    }
    if (STOPWATCH.matcher(text).matches()) {
      text = STOPWATCH.matcher(text).replaceFirst("$1h$2m$3s");
    } else if (ISO_DURATION.matcher(text).matches()) {
      text = text.substring(1).replace("t", "");
    }
    Matcher part = DURATION_PART.matcher(text);
    if (text.isEmpty() || !part.replaceAll("").isEmpty()) {
      return null;
    }
    BigDecimal total = BigDecimal.ZERO;
    long previous = MAX_SECONDS;
    for (part.reset(); part.find(); ) {
      Decimal number = Numbers.parseDigits(part.group(1), locale);
      String word = part.group(2).replaceAll("^[ ,.]+|[ ,.]+$", "");
      long unit = Long.parseLong(locale.durationWords.getOrDefault(word, "0"));
      // Units run from large to small; "5 min 10 min" is two durations.
      if (number == null || unit <= 0 || unit >= previous) {
        return null;
      }
      total = total.add(number.exact.multiply(BigDecimal.valueOf(unit)));
      previous = unit;
    }
    Long seconds = new Decimal(total).whole();
    return seconds == null ? null : Duration.ofSeconds(seconds);
  }

  /** As the rules spell it, such as 1h30m. */
  static String write(Duration duration) {
    long seconds = Math.abs(duration.getSeconds());
    long[] counts = {seconds / 3600, seconds / 60 % 60, seconds % 60};
    StringBuilder written = new StringBuilder(duration.isNegative() ? "-" : "");
    for (int at = 0; at < counts.length; at++) {
      if (counts[at] > 0) {
        written.append(counts[at]).append("hms".charAt(at));
      }
    }
    return seconds == 0 ? "0s" : written.toString();
  }
}
