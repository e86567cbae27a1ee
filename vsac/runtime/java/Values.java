package vsac.runtime;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Typed values: parsing them, showing them and adding them. A value is a Text, Decimal, LocalDate,
 * LocalTime, Duration, Boolean or Set of Text. Null is unknown.
 */
public final class Values {
  /** Longer text is no date, time or duration. */
  static final int MAX_LENGTH = 100;

  private static final Pattern LIST_SEPARATOR = Pattern.compile("[,;\u3001\uff0c\u060c]");

  private Values() {}

  /** Turns a typed value or display text into the variable's type. */
  static Object parse(
      Variable variable, Object raw, LocaleTable locale, LocalDate today, boolean onScreen) {
    boolean isText = raw instanceof String || raw instanceof Text;
    if (isText && variable.isPlaceholder(raw.toString())) {
      return variable.type == Type.TEXT ? Text.EMPTY : null;
    }
    boolean free = variable.type == Type.TEXT || variable.type == Type.SET;
    if (onScreen && free && variable.values.isEmpty() && lacksPart(raw)) {
      return null;
    }
    if (!isText) {
      return fromTyped(variable, raw);
    }
    String text = Text.clean(raw.toString());
    Function<String, Object> whole = part -> parseWhole(variable, part, locale, today, onScreen);
    Object value = whole.apply(text);
    return value != null || free
        ? value
        : DisplayText.amongWords(variable, raw.toString(), locale, whole);
  }

  /** A Text is what a field holds, and so is whole. */
  private static boolean lacksPart(Object raw) {
    List<?> texts = raw instanceof List ? (List<?>) raw : Collections.singletonList(raw);
    return texts.stream().anyMatch(text -> text instanceof String && Text.isCut((String) text));
  }

  private static Object parseWhole(
      Variable variable, String text, LocaleTable locale, LocalDate today, boolean onScreen) {
    switch (variable.type) {
      case TEXT:
        return variable.normalise(text);
      case NUMBER:
        return Numbers.read(variable, LocaleTable.plain(text), locale, onScreen);
      case DATE:
        LocalDate day = Dates.parse(text, locale, today, variable.prefer);
        return day != null ? day : DisplayText.half(variable, text, locale, today, onScreen);
      case TIME:
        LocalTime hour = Times.parseTime(text, locale, variable.clock24, onScreen);
        return hour != null ? hour : DisplayText.half(variable, text, locale, today, onScreen);
      case DURATION:
        return Times.parseDuration(text, locale);
      case BOOLEAN:
        return meaning(variable, Text.normalise(text), onScreen);
      case ENUM:
        return member(variable, text);
      default:
        return fromTyped(variable, parts(variable, text));
    }
  }

  private static Boolean meaning(Variable variable, Text word, boolean onScreen) {
    if (variable.words.containsKey(word) || (onScreen && !variable.words.isEmpty())) {
      return variable.words.get(word);
    }
    return word.compared.matches("true|false") ? Boolean.valueOf(word.compared) : null;
  }

  private static List<String> parts(Variable variable, String text) {
    if (!variable.values.isEmpty() && member(variable, text) != null) {
      return Literals.list(text);
    }
    return Text.isBlank(text) ? Literals.list() : Arrays.asList(LIST_SEPARATOR.split(text, -1));
  }

  private static Object fromTyped(Variable variable, Object raw) {
    switch (variable.type) {
      case BOOLEAN:
        return raw instanceof Boolean ? raw : null;
      case DATE:
        return raw instanceof LocalDate ? Dates.plusDays((LocalDate) raw, 0L) : null;
      case TIME:
        return raw instanceof LocalTime && ((LocalTime) raw).getNano() == 0 ? raw : null;
      case NUMBER:
        Object number = raw instanceof Decimal ? ((Decimal) raw).exact : raw;
        return number instanceof Number ? Decimal.bounded((Number) number) : null;
      case DURATION:
        return raw instanceof Duration && isWholeSeconds((Duration) raw) ? raw : null;
      case SET:
        return raw instanceof Collection ? members(variable, (Collection<?>) raw) : null;
      default:
        return null;
    }
  }

  private static boolean isWholeSeconds(Duration length) {
    return !length.isNegative() && length.getSeconds() < Times.MAX_SECONDS && length.getNano() == 0;
  }

  private static Set<Text> members(Variable variable, Collection<?> items) {
    Set<Text> members = new LinkedHashSet<>();
    for (Object item : items) {
      boolean isText = item instanceof String || item instanceof Text;
      members.add(isText ? member(variable, item.toString()) : null);
    }
    return members.contains(null) ? null : members;
  }

  private static Text member(Variable variable, String raw) {
    Text text = variable.normalise(raw);
    if (variable.values.isEmpty()) {
      return isEmpty(text) ? null : text;
    }
    return variable.values.stream()
        .map(variable::normalise)
        .filter(text::equals)
        .findFirst()
        .orElse(null);
  }

  static boolean isEmpty(Object value) {
    return Text.EMPTY.equals(value) || Collections.emptySet().equals(value);
  }

  /** The one item, if there is just one. */
  static <T> T only(Set<T> items) {
    return items.size() == 1 ? items.iterator().next() : null;
  }

  /** A value as its literal in the rules, in a string; booleans and sets as JSON's own. */
  public static Object toJson(Object value) {
    if (value == null || value instanceof Boolean) {
      return value;
    }
    if (value instanceof Collection) {
      Collection<?> items = value instanceof Set ? new TreeSet<>((Set<?>) value) : (List<?>) value;
      return items.stream().map(Values::toJson).collect(Collectors.toList());
    }
    return value instanceof Duration ? Times.write((Duration) value) : value.toString();
  }

  /** Adds numbers, durations, or a whole number of days to a date. */
  public static Object add(Object left, Object right) {
    if (left == null || right == null) {
      return null;
    }
    if (left instanceof LocalDate) {
      return Dates.plusDays((LocalDate) left, ((Decimal) right).whole());
    }
    return left instanceof Decimal
        ? new Decimal(((Decimal) left).exact.add(((Decimal) right).exact))
        : ((Duration) left).plus((Duration) right);
  }

  public static Object subtract(Object left, Object right) {
    if (right instanceof Decimal) {
      return add(left, new Decimal(((Decimal) right).exact.negate()));
    }
    return right == null ? null : add(left, ((Duration) right).negated());
  }

  /** The choices, unless one of them is unknown. */
  public static List<Object> allKnown(Object... choices) {
    List<Object> list = Arrays.asList(choices);
    return list.contains(null) ? null : list;
  }

  /** The text or set, unless it is empty. */
  public static Object filled(Object value) {
    return isEmpty(value) ? null : value;
  }

  /** Orders two known values of one type. */
  @SuppressWarnings("unchecked")
  public static int compare(Object left, Object right) {
    return ((Comparable<Object>) left).compareTo(right);
  }

  /** {@code ~=}: equal but for accents, or aliases of each other. */
  static boolean resembles(Variable variable, Text seen, Text wanted) {
    Function<String, String> loose = text -> Text.withoutAccents(variable.normalise(text).compared);
    Set<String> pair = new HashSet<>(Literals.each(Literals.list(seen.shown, wanted.shown), loose));
    return pair.size() == 1
        || variable.aliases.stream()
            .anyMatch(group -> Literals.each(group, loose).containsAll(pair));
  }
}
