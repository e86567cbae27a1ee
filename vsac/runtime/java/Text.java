package vsac.runtime;

import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Text in the form that is compared, which remembers how it was shown. */
public final class Text implements Comparable<Text> {
  static final Text EMPTY = new Text("", "");

  private static final Map<String, String> FOLDS = Literals.pairs(Tables.FOLDS);
  // An ellipsis, but for the one in "Visa ...1234"; or what a screen dump leaves of an emoji.
  private static final Pattern CUT = Pattern.compile("\u2026|\\.\\.|\ufffd|\\?\\?");
  private static final Pattern LAST_DIGITS = Pattern.compile("(^|[ (])(\u2026|\\.\\.\\.) ?[0-9]");

  public final String compared;
  public final String shown;

  Text(String compared, String shown) {
    this.compared = compared;
    this.shown = shown;
  }

  public static Text normalise(String text) {
    return normalise(text, "", false);
  }

  static Text normalise(String text, String ignore, boolean exact) {
    String shown = clean(text);
    String dropped = straight(ignore);
    String kept = without(straight(shown), letter -> dropped.indexOf(letter) >= 0);
    return new Text(exact ? kept : fold(kept), shown);
  }

  /** Keyboards and typesetters swap others for these quotes and hyphens. */
  private static String straight(String text) {
    return text.chars().allMatch(letter -> letter < 0x2bc)
        ? text
        : text.replaceAll("[\u2018\u2019\u201b\u02bc\u2032]", "'")
            .replaceAll("[\u201c-\u201e]", "\"")
            .replaceAll("[\u2010-\u2014\u2212]", "-");
  }

  /** Whether a part of what the app meant to show is missing from the text. */
  static boolean isCut(String text) {
    return CUT.matcher(LAST_DIGITS.matcher(clean(text)).replaceAll("")).find();
  }

  static List<String> lines(String text) {
    List<String> lines = Literals.list(text.split("\n"));
    lines.removeIf(Text::isBlank);
    return lines;
  }

  /** NFC, without invisible marks, with spaces collapsed and trimmed. */
  public static String clean(String text) {
    String visible = composed(without(text, letter -> Tables.INVISIBLE.indexOf(letter) >= 0));
    StringBuilder cleaned = new StringBuilder();
    boolean owesSpace = false;
    for (char each : visible.toCharArray()) {
      if (Tables.SPACES.indexOf(each) >= 0) {
        owesSpace = cleaned.length() > 0;
      } else {
        cleaned.append(owesSpace ? " " : "").append(each);
        owesSpace = false;
      }
    }
    return cleaned.toString();
  }

  /** By the compiler's table: Java's own case rules change with the version and the locale. */
  static String fold(String text) {
    return composed(translate(text, FOLDS));
  }

  static String translate(String text, Map<String, String> table) {
    return letters(text).stream()
        .map(letter -> table.getOrDefault(letter, letter))
        .collect(Collectors.joining());
  }

  static String withoutAccents(String text) {
    String apart = Normalizer.normalize(text, Normalizer.Form.NFD);
    return composed(without(apart, letter -> letter >= 0x300 && letter <= 0x36f));
  }

  /** Each code point, as a string. */
  public static List<String> letters(String text) {
    return text.codePoints()
        .mapToObj(letter -> new String(Character.toChars(letter)))
        .collect(Collectors.toList());
  }

  static int length(String text) {
    return text.codePointCount(0, text.length());
  }

  /** Whether the text shows nothing. */
  public static boolean isBlank(String text) {
    return clean(text).isEmpty();
  }

  private static String without(String text, IntPredicate dropped) {
    StringBuilder kept = new StringBuilder();
    text.codePoints().filter(dropped.negate()).forEach(kept::appendCodePoint);
    return kept.toString();
  }

  private static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** By code point, as in the other runtimes. */
  @Override
  public int compareTo(Text other) {
    int[] mine = compared.codePoints().toArray();
    int[] theirs = other.compared.codePoints().toArray();
    for (int at = 0; at < Math.min(mine.length, theirs.length); at++) {
      if (mine[at] != theirs[at]) {
        return mine[at] - theirs[at];
      }
    }
    return mine.length - theirs.length;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Text && compared.equals(((Text) other).compared);
  }

  @Override
  public int hashCode() {
    return compared.hashCode();
  }

  @Override
  public String toString() {
    return shown;
  }
}
