package vsac.runtime;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How generated code spells its constants. */
public final class Literals {
  private Literals() {}

  public static Text text(String compared, String shown) {
    return new Text(compared, shown);
  }

  public static Text text(String text) {
    return new Text(text, text);
  }

  public static Decimal number(String digits) {
    return new Decimal(new BigDecimal(digits));
  }

  public static LocalDate date(String iso) {
    return LocalDate.parse(iso);
  }

  public static LocalTime time(String iso) {
    return LocalTime.parse(iso);
  }

  public static Duration duration(String iso) {
    return Duration.parse(iso);
  }

  @SafeVarargs
  public static <T> List<T> list(T... items) {
    List<T> list = new ArrayList<>();
    for (T item : items) {
      list.add(item);
    }
    return list;
  }

  public static Set<Text> set(List<Text> members) {
    return new LinkedHashSet<>(members);
  }

  public static <T> List<T> each(List<String> spellings, Function<String, T> constant) {
    return spellings.stream().map(constant).collect(Collectors.toList());
  }

  public static List<Text> texts(List<String> compared, List<String> shown) {
    return IntStream.range(0, shown.size())
        .mapToObj(at -> new Text(compared.get(at), shown.get(at)))
        .collect(Collectors.toList());
  }

  /** A map from keys and values in turn. */
  public static Map<String, String> pairs(List<String> items) {
    Map<String, String> map = new LinkedHashMap<>();
    for (int at = 0; at < items.size(); at += 2) {
      map.put(items.get(at), items.get(at + 1));
    }
    return map;
  }

  /** Long text. A class file cannot hold it as one constant. */
  public static String join(String... pieces) {
    return String.join("", pieces);
  }

  /** A long list of strings, each after the first character. It costs a method little code. */
  public static List<String> unpack(String packed) {
    int start = packed.offsetByCodePoints(0, 1);
    return Arrays.asList(
        packed.substring(start).split(Pattern.quote(packed.substring(0, start)), -1));
  }
}
