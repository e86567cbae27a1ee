package vsac.runtime;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Amounts as screens show them. */
final class Numbers {
  private static final Pattern AMOUNT =
      Pattern.compile("([-+]?) ?([^-+0-9]*?) ?([-+]?)([.,]?[0-9](?:.*[0-9])?) ?([^0-9]*)");
  private static final Pattern ISO = Pattern.compile("[0-9]+(\\.[0-9]+)?");
  // Thousands, or the lakhs and crores of South Asia.
  private static final Pattern GROUPED =
      Pattern.compile("[1-9][0-9]{0,2}(_[0-9]{3})+|[1-9][0-9]?(_[0-9]{2})+_[0-9]{3}");

  private Numbers() {}

  /** {@code declared} says that the signs are those of one currency. */
  static Decimal parse(String shown, LocaleTable locale, List<String> signs, boolean declared) {
    String text = LocaleTable.plain(shown);
    Matcher match = AMOUNT.matcher(text);
    if (Text.length(text) > Decimal.MAX_DIGITS || !match.matches()) {
      return null;
    }
    String sign = match.group(1) + match.group(3);
    List<String> around = Literals.list(match.group(2), match.group(5));
    around.removeIf(String::isEmpty);
    // "$5 USD" names one currency twice only when the variable declares which it is.
    if (sign.length() > 1 || !signs.containsAll(around) || (around.size() > 1 && !declared)) {
      return null;
    }
    Decimal number = parseDigits(match.group(4), locale);
    return number != null && sign.equals("-") ? new Decimal(number.exact.negate()) : number;
  }

  /** Reads digits and separators, unless they read two ways. */
  static Decimal parseDigits(String digits, LocaleTable locale) {
    Set<Decimal> readings = new HashSet<>();
    for (List<String> signs : locale.separators) {
      readings.add(read(digits, signs.get(0), signs.get(1)));
    }
    readings.remove(null);
    if (readings.isEmpty() && ISO.matcher(digits).matches()) {
      return Literals.number(digits);
    }
    return Values.only(readings);
  }

  private static Decimal read(String digits, String point, String groups) {
    int cut = digits.indexOf(point);
    String whole = cut < 0 ? digits : digits.substring(0, cut);
    String fraction = cut < 0 ? "" : "." + digits.substring(cut + point.length());
    for (String group : Text.letters(groups)) {
      if (!whole.contains("_") && GROUPED.matcher(whole.replace(group, "_")).matches()) {
        whole = whole.replace(group, "");
      }
    }
    boolean readable = whole.matches("[0-9]*") && fraction.matches("(\\.[0-9]+)?");
    return readable ? Literals.number("0" + whole + fraction) : null;
  }
}
