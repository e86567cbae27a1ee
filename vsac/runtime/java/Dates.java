package vsac.runtime;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Dates as screens show them, and as rules name them. */
final class Dates {
  private static final Pattern ISO = Pattern.compile("([0-9]{4})-([0-9]{2})-([0-9]{2})");
  private static final Pattern NAMED =
      Pattern.compile(
          "(?:today|(this|next|last) +((?:mon|tues|wednes|thurs|fri|satur|sun)day))"
              + "(?: *([-+]) *([0-9]{1,7}))?");
  // Outside these, a year on a screen is more likely Buddhist, Persian or Hijri than Gregorian.
  private static final int FIRST_YEAR = 1800;
  private static final int LAST_YEAR = 2399;
  // Y is four digits, n one or two, and M the name of a month.
  private static final Map<String, String> FIELDS =
      Literals.pairs(Literals.unpack(" MnY mdy nMY dmy YMn ymd YnM ydm Mn md nM dm"));

  private Dates() {}

  static LocalDate parse(String shown, LocaleTable locale, LocalDate today, String prefer) {
    String text = LocaleTable.plain(shown);
    Matcher iso = ISO.matcher(text);
    if (iso.matches()) {
      return date(number(iso.group(1)), number(iso.group(2)), number(iso.group(3)));
    }
    if (Text.length(text) > Values.MAX_LENGTH) {
      return null;
    }
    Set<LocalDate> named = new HashSet<>();
    Set<DayOfWeek> weekdays = new HashSet<>();
    List<String> fields = new ArrayList<>();
    List<String> tokens = LocaleTable.splitWords(text, locale.dateWords);
    // The name of both a month and a weekday is the weekday if it leads, but for "mar 17 2026".
    boolean leads = tokens.size() != 3 || tokens.get(2).length() != 4;
    for (int at = 0; at < tokens.size(); at++) {
      String[] meanings = tokens.get(at).split("/");
      String token = meanings[leads && at == 0 ? meanings.length - 1 : 0];
      if (token.startsWith("r")) {
        named.add(today.plusDays(number(token)));
      } else if (token.startsWith("w")) {
        weekdays.add(DayOfWeek.MONDAY.plus(number(token)));
      } else {
        fields.add(token);
      }
    }
    LocalDate day = Values.only(fields.isEmpty() ? named : readings(fields, locale, today, prefer));
    boolean consistent =
        day != null
            && named.stream().allMatch(day::equals)
            && weekdays.stream().allMatch(day.getDayOfWeek()::equals);
    return consistent ? day : null;
  }

  /** A day as the rules spell it, such as "next Monday + 1". A screen's words are vaguer. */
  static LocalDate named(String text, LocalDate today) {
    Matcher named = NAMED.matcher(text.toLowerCase(Locale.ROOT));
    if (!named.matches()) {
      return null;
    }
    LocalDate day = today;
    if (named.group(1) != null) {
      DayOfWeek weekday = DayOfWeek.valueOf(named.group(2).toUpperCase(Locale.ROOT));
      int first = named.group(1).equals("last") ? -7 : named.group(1).equals("next") ? 1 : 0;
      day = today.plusDays(first).with(TemporalAdjusters.nextOrSame(weekday));
    }
    String days = named.group(3) == null ? "0" : named.group(3) + named.group(4);
    return plusDays(day, Long.parseLong(days));
  }

  /** The day that is so many days later, if there is one. */
  static LocalDate plusDays(LocalDate day, Long days) {
    LocalDate later = days == null ? null : day.plusDays(days);
    return later != null && later.getYear() >= 1 && later.getYear() <= 9999 ? later : null;
  }

  private static Set<LocalDate> readings(
      List<String> fields, LocaleTable locale, LocalDate today, String prefer) {
    Set<LocalDate> readings = new HashSet<>();
    String shape = fields.stream().map(Dates::shape).collect(Collectors.joining());
    for (String order : orders(shape, locale.dateOrders)) {
      int month = number(fields.get(order.indexOf('m')));
      int day = number(fields.get(order.indexOf('d')));
      String year = order.contains("y") ? fields.get(order.indexOf('y')) : null;
      if (year == null) {
        readings.add(nearest(month, day, today, prefer));
      } else if (year.length() == 2) {
        // The century that puts the year within fifty years of today.
        int ahead = Math.floorMod(number(year) - today.getYear() + 50, 100) - 50;
        readings.add(date(today.getYear() + ahead, month, day));
      } else if (number(year) >= FIRST_YEAR && number(year) <= LAST_YEAR) {
        readings.add(date(number(year), month, day));
      }
    }
    readings.remove(null);
    return readings;
  }

  private static String shape(String field) {
    return field.startsWith("m")
        ? "M"
        : field.length() <= 2 ? "n" : field.length() == 4 ? "Y" : "?";
  }

  private static List<String> orders(String shape, List<String> orders) {
    switch (shape) {
      case "Ynn":
        return Literals.list(orders.equals(Literals.list("ydm")) ? "ydm" : "ymd");
      case "nnY":
        List<String> yearLast = new ArrayList<>(orders);
        yearLast.removeIf(order -> !order.endsWith("y"));
        return yearLast.isEmpty() ? Literals.list("mdy", "dmy") : yearLast;
      case "nMn":
        return Literals.each(orders, order -> order.startsWith("y") ? "ymd" : "dmy");
      case "nn":
        return Literals.each(orders, order -> order.replace("y", ""));
      case "nnn":
        return orders;
      default:
        return FIELDS.containsKey(shape) ? Literals.list(FIELDS.get(shape)) : Literals.list();
    }
  }

  private static LocalDate nearest(int month, int day, LocalDate today, String prefer) {
    TreeMap<Long, Set<LocalDate>> byDistance = new TreeMap<>();
    for (int year = today.getYear() - 8; year <= today.getYear() + 8; year++) {
      LocalDate found = date(year, month, day);
      long ahead = found == null ? 0 : found.toEpochDay() - today.toEpochDay();
      boolean unwanted = prefer.equals("future") ? ahead < 0 : prefer.equals("past") && ahead > 0;
      if (found != null && !unwanted) {
        byDistance.computeIfAbsent(Math.abs(ahead), distance -> new HashSet<>()).add(found);
      }
    }
    return byDistance.isEmpty() ? null : Values.only(byDistance.firstEntry().getValue());
  }

  private static int number(String token) {
    return Integer.parseInt(LocaleTable.isDigit(token, 0) ? token : token.substring(1));
  }

  private static LocalDate date(int year, int month, int day) {
    try {
      return year >= 1 && year <= 9999 ? LocalDate.of(year, month, day) : null;
    } catch (DateTimeException noSuchDay) {
      return null;
    }
  }
}
