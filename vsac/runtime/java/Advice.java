package vsac.runtime;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Why a text did not read, and the line of app.yaml that would read it. */
final class Advice {
  // A word, a number with its sign, or what follows a number.
  private static final Pattern WORD = Pattern.compile("[^ 0-9]*[0-9](?:[^ ]*[0-9])? ?|[^ ]+ ?");
  private static final int MAX_WORDS = 12;
  private static final String PICK_ONE = "a pattern that picks one of its values";

  private Advice() {}

  static String unreadable(State state, Variable variable, List<Object> found) {
    if (found.get(0) instanceof Reading.Doubt) {
      return ((Reading.Doubt) found.get(0)).cause;
    }
    List<String> texts =
        found.stream()
            .limit(4)
            .filter(Objects::nonNull)
            .map(
                raw ->
                    Text.letters(raw.toString()).stream().limit(80).collect(Collectors.joining()))
            .collect(Collectors.toList());
    List<String> shown = Literals.each(texts, Json::write);
    if (variable.secret || shown.isEmpty()) {
      return "unreadable";
    }
    if (new HashSet<>(shown).size() > 1) {
      return "several elements match, and show " + String.join(", ", shown);
    }
    if (Text.isCut(texts.get(0))) {
      return shown.get(0) + " is cut short";
    }
    boolean isText = found.get(0) instanceof String || found.get(0) instanceof Text;
    String line = isText ? line(state, variable, Text.clean(texts.get(0))) : "";
    String advice = line.isEmpty() ? "" : "; in app.yaml, try " + line;
    return shown.get(0) + " does not read as " + variable.type + advice;
  }

  private static String line(State state, Variable variable, String text) {
    List<String> words = new ArrayList<>();
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      words.add(word.group());
    }
    if (words.isEmpty() || words.size() > MAX_WORDS) {
      return "";
    }
    if (variable.type == Type.TIME
        && state.parse(new Variable(Type.TIME).clock24(), text, true) != null) {
      return "clock: 24";
    }
    BiFunction<Integer, Integer, String> span =
        (from, to) -> String.join("", words.subList(from, to));
    for (int count = words.size() - 1; count > 0; count--) {
      List<String> lines = new ArrayList<>();
      for (int at = 0; at + count <= words.size(); at++) {
        String value = span.apply(at, at + count);
        if (state.parse(variable, value, true) != null) {
          String after = (value.endsWith(" ") ? " " : "") + span.apply(at + count, words.size());
          lines.add(around(variable, span.apply(0, at), after));
        }
      }
      if (!lines.isEmpty()) {
        return lines.size() > 1 ? PICK_ONE : lines.get(0);
      }
    }
    if (variable.type == Type.BOOLEAN) {
      return "words: {false: " + Json.write(text) + "}";
    } else if (variable.type == Type.ENUM) {
      return "adding " + Json.write(text) + " to values";
    } else if (variable.type == Type.NUMBER && text.matches("[A-Za-z ]+")) {
      return "words: {0: " + Json.write(text) + "}";
    }
    return text.matches(".*[0-9].*") ? "another locale or currency" : "";
  }

  private static String around(Variable variable, String before, String after) {
    if ((before + after).matches(".*[0-9].*")) {
      return PICK_ONE;
    } else if (variable.type == Type.NUMBER && before.isEmpty()) {
      return "unit: " + Json.write(Text.clean(after));
    }
    List<String> ends =
        Literals.each(
            Literals.list(before, after),
            end -> end.replaceAll("[$()*+.?\\[\\\\\\]^{|}]", "\\\\$0"));
    return "pattern: "
        + Json.write("^" + ends.get(0) + "(.+)" + ends.get(1) + "$")
        + " in its read";
  }
}
