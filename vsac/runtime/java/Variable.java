package vsac.runtime;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A variable as app.yaml declares it. Set it up before a monitor uses it. */
public final class Variable {
  final Type type;

  /** Null if only the caller reports the variable. */
  Selector read;

  /** The attribute to read. If empty, whatever the element shows. */
  String source = "";

  /** A regular expression whose first group is the value. */
  String pattern = "";

  /** One line of the text, from 1. */
  int line;

  boolean exact;
  String ignore = "";

  /** Each group holds spellings of one thing. */
  List<List<String>> aliases = Collections.emptyList();

  List<String> placeholders = Collections.emptyList();
  boolean secret;

  /** If empty, any currency will do. */
  List<String> currencySigns = Collections.emptyList();

  /** Whether the currency has three decimals, as the dinar has. */
  boolean thousandths;

  List<String> units = Collections.emptyList();

  /** Words that stand for a number, each with its digits. */
  final Map<String, String> amounts = new HashMap<>();

  String prefer = "";
  boolean clock24;
  final Map<Text, Boolean> words = new HashMap<>();
  List<String> values = Collections.emptyList();

  public Variable(Type type) {
    this.type = type;
  }

  public Variable read(Selector selector) {
    read = selector;
    return this;
  }

  public Variable source(String attribute) {
    source = attribute;
    return this;
  }

  public Variable pattern(String regex) {
    pattern = regex;
    return this;
  }

  public Variable line(int number) {
    line = number;
    return this;
  }

  public Variable thousandths() {
    thousandths = true;
    return this;
  }

  public Variable units(List<String> shown) {
    units = shown;
    return this;
  }

  public Variable amount(String word, String digits) {
    amounts.put(LocaleTable.plain(word), digits);
    return this;
  }

  public Variable exact() {
    exact = true;
    return this;
  }

  public Variable ignore(String characters) {
    ignore = characters;
    return this;
  }

  public Variable aliases(List<List<String>> groups) {
    aliases = groups;
    return this;
  }

  public Variable placeholders(List<String> texts) {
    placeholders = texts;
    return this;
  }

  public Variable secret() {
    secret = true;
    return this;
  }

  public Variable currencySigns(List<String> signs) {
    currencySigns = signs;
    return this;
  }

  public Variable prefer(String direction) {
    prefer = direction;
    return this;
  }

  public Variable clock24() {
    clock24 = true;
    return this;
  }

  public Variable word(String word, boolean meaning) {
    words.put(Text.normalise(word), meaning);
    return this;
  }

  public Variable values(List<String> declared) {
    values = declared;
    return this;
  }

  Text normalise(String text) {
    return Text.normalise(text, ignore, exact);
  }

  boolean isPlaceholder(String text) {
    return placeholders.stream()
        .anyMatch(each -> Text.normalise(each).equals(Text.normalise(text)));
  }
}
