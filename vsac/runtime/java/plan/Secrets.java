package vsac.runtime.plan;

import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vsac.runtime.Failure;
import vsac.runtime.Json;

/** Finding secrets in texts, however the app has grouped them. */
final class Secrets {
  // A shorter piece says little, and would be found in every other number.
  private static final int LONG = 4;
  private static final String GAP = "[^\\p{L}\\p{N}]*";
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]{" + LONG + ",}");

  private final Set<String> texts =
      new TreeSet<>(
          Comparator.<String>comparingInt(text -> -text.length()).thenComparing(text -> text));

  void add(String text) {
    if (!text.trim().isEmpty()) {
      texts.add(text);
    }
  }

  boolean isEmpty() {
    return texts.isEmpty();
  }

  /** The text less each secret, and each group of its digits, such as the last four. */
  String masked(String text) {
    String whole = text;
    for (String secret : texts) {
      whole = whole.replace(secret, Failure.MASK).replace(Json.write(secret), Failure.MASK);
      if (bare(secret).length() >= LONG) {
        whole = grouped(secret).matcher(whole).replaceAll(Failure.MASK);
      }
    }
    StringBuffer masked = new StringBuffer();
    Matcher word = WORD.matcher(whole);
    while (word.find()) {
      word.appendReplacement(masked, isPiece(word.group()) ? Failure.MASK : "$0");
    }
    return word.appendTail(masked).toString();
  }

  private boolean isPiece(String word) {
    return word.codePoints().anyMatch(Character::isDigit)
        && texts.stream().anyMatch(secret -> bare(secret).contains(bare(word)));
  }

  private static Pattern grouped(String secret) {
    return Pattern.compile(
        bare(secret)
            .codePoints()
            .mapToObj(letter -> new String(Character.toChars(letter)))
            .collect(Collectors.joining(GAP)),
        Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  private static String bare(String text) {
    return text.replaceAll(GAP, "").toLowerCase(Locale.ROOT);
  }
}
