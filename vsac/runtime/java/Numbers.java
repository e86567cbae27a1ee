package vsac.runtime;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Amounts as screens show them. */
final class Numbers {
  static final String RAISED = "\u2070\u00b9\u00b2\u00b3\u2074\u2075\u2076\u2077\u2078\u2079";

  // Cents that are raised, set after the point or the sign, or struck off as in "12,-".
  private static final Pattern CENTS =
      Pattern.compile(
          "(.*[0-9])(?:[.,]? ?(["
              + RAISED
              + "]{2})|(?:[.,] |(\u20ac))([0-9]{2})|[.,:/]--?)([^0-9]*)");
  // Either a thousand and more, or a number with three decimals.
  private static final Pattern TWO_WAYS = Pattern.compile("[-+ ]*[1-9][0-9]{0,2}[.,][0-9]{3}");
  private static final Pattern AMOUNT =
      Pattern.compile("([-+]?) ?([^-+0-9]*?) ?([-+]?)([.,]?[0-9](?:.*[0-9])?) ?([^0-9]*)");
  private static final Pattern ISO = Pattern.compile("[0-9]+(\\.[0-9]+)?");
  // Thousands, or the lakhs and crores of South Asia.
  private static final Pattern GROUPED =
      Pattern.compile("[1-9][0-9]{0,2}(_[0-9]{3})+|[1-9][0-9]?(_[0-9]{2})+_[0-9]{3}");

  private Numbers() {}

  /** The text is plain. A bare number is taken to be in the variable's unit and currency. */
  static Decimal read(Variable variable, String text, LocaleTable locale, boolean onScreen) {
    boolean declared = !variable.currencySigns.isEmpty();
    List<String> signs = declared ? variable.currencySigns : locale.currencySigns;
    if (variable.amounts.containsKey(text)) {
      return Literals.number(variable.amounts.get(text));
    }
    String bare = withoutUnit(text, variable.units);
    if (!bare.isEmpty()) {
      return parse(bare, locale, signs, declared);
    }
    signs = variable.units.isEmpty() ? signs : variable.currencySigns;
    Decimal number = parse(text, locale, signs, declared);
    if (number == null || variable.thousandths || !TWO_WAYS.matcher(number.toString()).matches()) {
      return number;
    }
    // An app that ignores the locale writes "1.299" for over a thousand.
    return (onScreen && declared) || !TWO_WAYS.matcher(text).matches() ? null : number;
  }

  private static String withoutUnit(String shown, List<String> units) {
    for (String unit : units) {
      String text = shown.replaceAll(" ?/ ?", "/");
      if (text.endsWith(unit)) {
        return Text.clean(text.substring(0, text.length() - unit.length()));
      } else if (text.startsWith(unit)) {
        return Text.clean(text.substring(unit.length()));
      }
    }
    return "";
  }

  /** {@code declared} says that the signs are those of one currency. */
  static Decimal parse(String shown, LocaleTable locale, List<String> signs, boolean declared) {
    // "$12 .99": the parts of an amount may lie in several elements.
    String text = LocaleTable.plain(shown).replaceAll("(?<=[0-9]) ([.,]) ?(?=[0-9])", "$1");
    if (Text.length(text) > Decimal.MAX_DIGITS) {
      return null;
    }
    // Only money is written in brackets for minus, or with its cents apart.
    boolean money = text.startsWith("(") && text.endsWith(")");
    text = money ? "-" + text.substring(1, text.length() - 1) : text;
    Matcher apart = CENTS.matcher(text);
    if (apart.matches()) {
      String cents = Objects.toString(apart.group(4), "");
      for (char digit : Objects.toString(apart.group(2), "").toCharArray()) {
        cents += RAISED.indexOf(digit);
      }
      money |= !cents.isEmpty();
      String fraction = cents.isEmpty() ? "" : locale.separators.get(0).get(0) + cents;
      text = apart.group(1) + fraction + Objects.toString(apart.group(3), "") + apart.group(5);
    }
    Matcher match = AMOUNT.matcher(text);
    if (!match.matches()) {
      return null;
    }
    String sign = match.group(1) + match.group(3);
    List<String> around = Literals.list(match.group(2), match.group(5));
    around.removeIf(String::isEmpty);
    // "$5 USD" names one currency twice only when the variable declares which it is.
    boolean named = around.isEmpty() ? !money : around.size() == 1 || declared;
    if (sign.length() > 1 || !signs.containsAll(around) || !named) {
      return null;
    }
    // The point in "Rs.25" is the sign's.
    boolean abbreviated = match.group(4).startsWith(".") && signs.contains(match.group(2) + ".");
    Decimal number = parseDigits(match.group(4).substring(abbreviated ? 1 : 0), locale);
    return number != null && sign.equals("-") ? new Decimal(number.exact.negate()) : number;
  }

  /** Reads digits and separators, unless they read two ways. */
  static Decimal parseDigits(String digits, LocaleTable locale) {
    Set<Decimal> readings = new HashSet<>();
    for (List<String> signs : locale.separators) {
      readings.add(read(digits, signs.get(0), signs.get(1)));
    }
    readings.remove(null);
    if (readings.isEmpty()
        && ISO.matcher(digits).matches()
        && !TWO_WAYS.matcher(digits).matches()) {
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
