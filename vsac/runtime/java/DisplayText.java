package vsac.runtime;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds a value among other words, where those words cannot change it. */
final class DisplayText {
  private static final int MAX_LENGTH = 200;
  private static final Pattern BULLETS = Pattern.compile(" ?[\u2022\u00b7|\u2219\u30fb\uff5c] ?");
  // A colon between digits is a time's.
  private static final Pattern LABEL_END =
      Pattern.compile("(?:(?<![0-9])[:\uff1a]|[:\uff1a](?![0-9])) ?");
  // The first line of a merged label is a label, if it plainly is one.
  private static final Pattern MERGED =
      Pattern.compile(
          "(?i)^((?:[a-z]+ )?(?:total|subtotal|amount|price|fee|tax|tip|balance|date|time|status))"
              + " *\n");
  // Two numbers alone are as likely a range or an hour as a date.
  private static final Pattern RANGE = Pattern.compile("[ ,-]*[0-9]+ ?[-.] ?[0-9]+[ ,-]*");

  private DisplayText() {}

  /** The one part of the text, between bullets and after any label, that reads. */
  static Object amongWords(
      Variable variable, String shown, LocaleTable locale, Function<String, Object> parse) {
    String text = Text.clean(MERGED.matcher(shown).replaceFirst("$1: "));
    String[] parts = BULLETS.split(text, -1);
    List<String> tails = new ArrayList<>();
    List<String> dated = new ArrayList<>();
    for (String part : parts) {
      String[] pieces = LABEL_END.split(part, -1);
      // Of two labels in one part, the second may follow a value.
      if (pieces.length > 2
          || pieces.length + parts.length == 2
          || Text.length(text) > MAX_LENGTH) {
        return null;
      }
      String tail = pieces[pieces.length - 1];
      // A day and its weekday are one date, whose halves must agree.
      boolean ofDate =
          variable.type == Type.DATE
              && !LocaleTable.splitWords(LocaleTable.plain(tail), locale.dateWords).isEmpty();
      (ofDate ? dated : tails).add(tail);
    }
    tails.add(String.join(" ", dated));
    boolean marked = !variable.currencySigns.isEmpty() || !variable.units.isEmpty();
    if (marked && tails.stream().filter(DisplayText::hasDigits).count() > 1) {
      // Beside other numbers, it is the sign or the unit that says which is meant.
      tails.removeIf(tail -> LocaleTable.plain(tail).matches("[0-9., ]+"));
    }
    tails.removeIf(tail -> tail.isEmpty() || parse.apply(tail) == null);
    if (tails.size() != 1) {
      return null;
    }
    if (variable.type == Type.NUMBER) {
      // In "From $10 | 4.5", the part that reads is not the price.
      String rest = LocaleTable.plain(text.replaceFirst(Pattern.quote(tails.get(0)), ""));
      if (rest.matches(".*[$\u00a3\u00a5\u20a0-\u20bf].*") && hasDigits(rest)) {
        return null;
      }
    }
    return parse.apply(tails.get(0));
  }

  private static boolean hasDigits(String text) {
    return LocaleTable.plain(text).matches(".*[0-9].*");
  }

  /** The variable's half of "Today, 6:30 PM". A time may also stand beside a weekday. */
  static Object half(
      Variable variable, String shown, LocaleTable locale, LocalDate today, boolean onScreen) {
    String text = LocaleTable.plain(shown).replaceAll("(?<=[0-9])t(?=[0-9]{2}:)", " ");
    Set<Object> found = new HashSet<>();
    for (int cut = 1; cut < text.length() && Text.length(text) <= Values.MAX_LENGTH; cut++) {
      String[] halves = {text.substring(0, cut), text.substring(cut)};
      boolean insideWord = text.substring(cut - 1, cut + 1).matches("[0-9]{2}|[a-z]{2}");
      for (int side = 0; side < 2 && !insideWord; side++) {
        String days = halves[side];
        String hours = halves[1 - side];
        if (Times.parseTime(hours, locale, true, onScreen) == null
            || RANGE.matcher(days).matches()) {
          continue;
        }
        LocalDate day = Dates.parse(days, locale, today, variable.prefer);
        boolean weekday =
            String.join(" ", LocaleTable.splitWords(days, locale.dateWords)).matches("w[0-6]");
        if (variable.type == Type.DATE && day != null) {
          found.add(day);
        } else if (variable.type == Type.TIME && (day != null || weekday)) {
          found.add(Times.parseTime(hours, locale, variable.clock24, onScreen));
        }
      }
    }
    return Values.only(found);
  }
}
