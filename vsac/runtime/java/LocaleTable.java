package vsac.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What reading display text needs to know about a locale. The compiler fills it from CLDR. */
public final class LocaleTable {
  private static final Map<String, String> TO_ASCII = Literals.pairs(Tables.TO_ASCII);

  /** Pairs of a decimal sign and the signs that may group thousands beside it. */
  final List<List<String>> separators;

  /** The signs of any currency, for a number that declares none. */
  final List<String> currencySigns;

  /** The orders that a date in digits may have, such as "mdy". */
  final List<String> dateOrders;

  /** "m3" is March, "w0" Monday, "m3/w0" either, and "r1" tomorrow; "" carries nothing. */
  final Map<String, String> dateWords;

  /** "p12" names the twelve hours from noon; ":" is a word between hours and minutes. */
  final Map<String, String> timeWords;

  /** The seconds in each unit. */
  final Map<String, String> durationWords;

  final boolean twelveHour;

  public LocaleTable(
      List<List<String>> separators,
      List<String> currencySigns,
      List<String> dateOrders,
      Map<String, String> dateWords,
      Map<String, String> timeWords,
      Map<String, String> durationWords,
      boolean twelveHour) {
    this.separators = separators;
    this.currencySigns = currencySigns;
    this.dateOrders = dateOrders;
    this.dateWords = dateWords;
    this.timeWords = timeWords;
    this.durationWords = durationWords;
    this.twelveHour = twelveHour;
  }

  /** Display text as the parsers and the word tables take it. */
  static String plain(String text) {
    return Text.translate(Text.fold(Text.clean(text)), TO_ASCII);
  }

  /** Cuts text into runs of digits and the meanings of words. Empty if any text is left over. */
  static List<String> splitWords(String text, Map<String, String> words) {
    List<String> tokens = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int end = endOfWord(text, start, words);
      if (end > start) {
        tokens.add(words.get(text.substring(start, end)));
      } else {
        while (isDigit(text, end)) {
          end++;
        }
        if (end == start) {
          return Collections.emptyList();
        }
        tokens.add(text.substring(start, end));
      }
      start = end;
    }
    tokens.removeIf(String::isEmpty);
    return tokens;
  }

  static boolean isDigit(String text, int at) {
    return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }

  private static int endOfWord(String text, int start, Map<String, String> words) {
    for (int end = text.length(); end > start; end--) {
      boolean cutsNumber = isDigit(text, end - 1) && isDigit(text, end);
      if (!cutsNumber && words.containsKey(text.substring(start, end))) {
        return end;
      }
    }
    return start;
  }
}
