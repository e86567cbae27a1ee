package vsac.runtime.plan;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vsac.runtime.Node;
import vsac.runtime.Reading;
import vsac.runtime.Screen;
import vsac.runtime.Text;

/** What tells a person that a screen is busy, that a list goes on, or that something went wrong. */
final class Signs {
  private static final Pattern BUSY =
      words(
          "(loading|please wait|one moment)\\W*|(please wait|(re)?(loading|calculating)|upd"
              + "ating|refreshing|checking|fetching|searching|processing|saving|sending|syncing|d"
              + "eleting|removing|applying|wird geladen|chargement|cargando|carregando|caricament"
              + "o)( \\S+){0,4} ?(\\u2026|\\.\\.\\.)");
  private static final Pattern EMPTY =
      words(
          ".{0,40}\\b(is|are) empty\\b.{0,40}|empty\\W*|nothing\\b.{0,40}|all (done|caught "
              + "up)\\W*|(you have |there are )?(no|0) (\\w+ )?\\w+s( (yet|found|left|here|to|in|"
              + "for)\\b.{0,30})?\\W*");
  private static final Pattern STUCK =
      words(
          ".{0,40}\\b(could ?n.?t|could not|did ?n.?t|did not|can.?t|cannot|failed to|unabl"
              + "e to|error|problem|trouble) (be |while )?(load|fetch|get|refresh|updat|(re)?calc"
              + "ulat).{0,120}");
  private static final Pattern UNLOADED =
      words(
          STUCK.pattern()
              + "|.{0,40}\\b(went wrong|timed out|(server|network) error|(to|n.t|not) connect|no "
              + "(internet|connection)|(are|re) offline|(service|temporarily) unavailable).{0,120"
              + "}|(tap to )?(retry|try again)\\W*");
  private static final Pattern ERROR =
      words(
          UNLOADED.pattern()
              + "|\\W*(error|oops|sorry|failed|unable|could ?n.?t|could not)\\b.{0,160}|.{0,60}"
              + "\\b(failed|an error|try again|could not be|couldn.t be)\\b.{0,100}");
  private static final Pattern PAGER =
      words(
          "(?:page |(?:showing )?\\d+ ?(?:[-\\u2013]|to) ?|showing |(?=.*s(?: shown)?$))("
              + "\\d+) ?(?:of|/) ?(\\d+)\\b(?! (?:stars|steps|points)).{0,20}");
  private static final Pattern NEXT = words("next\\W*|[>\\u203a\\u00bb\\u2192]");
  private static final Pattern PAGE = words("\\W*prev(ious)?|2");
  private static final Pattern LIST = words(".*(list(view)?|recyclerview|items|rows|results)");

  private Signs() {}

  static String wordsOf(Node node) {
    return node.editable ? "" : Text.clean(node.text.isEmpty() ? node.desc : node.text);
  }

  /** The texts, less their numbers. */
  static Set<String> wording(List<Node> nodes) {
    return nodes.stream()
        .map(node -> wordsOf(node).replaceAll("[0-9]+", ""))
        .filter(words -> !words.isEmpty())
        .collect(Collectors.toSet());
  }

  static boolean isBusy(Node node) {
    return node.busy || says(BUSY, node);
  }

  /** As in "Could not update the total", which leaves the old one on show. */
  static boolean isStuck(Node node) {
    return says(STUCK, node);
  }

  /** Android does not say whether a bar is a wait or a measure, such as the steps of a form. */
  static boolean isBar(Node node) {
    return node.kind.contains("ProgressBar") && !node.busy;
  }

  /** Whether a sign is in one of the subjects, or has no nearer text to be about. */
  static boolean concerns(Screen screen, Node sign, Collection<Node> subjects) {
    return !Collections.disjoint(screen.lineage(sign), subjects)
        || isBeside(screen, sign, subjects, 0);
  }

  /** What says that there may be more than these rows, or "". */
  static String unfinished(Screen screen, Collection<Node> rows) {
    Set<Node> inside = new HashSet<>();
    rows.forEach(row -> inside.addAll(screen.subtree(row)));
    for (Node node : screen.nodes) {
      String words = wordsOf(node).toLowerCase(Locale.ROOT);
      Matcher pager = PAGER.matcher(words);
      boolean pages =
          (pager.matches() && !pager.group(1).equals(pager.group(2))) || turnsPage(screen, node);
      String cause;
      if (inside.contains(node)) {
        continue;
      } else if (node.kind.endsWith("WebView") && node.children.isEmpty()) {
        cause = "a frame could not be read";
      } else if (says(UNLOADED, node)) {
        cause = "the app says \"" + wordsOf(node) + "\"";
      } else if (pages
          || (Reading.MORE_TEXT.matcher(words).matches() && control(screen, node).enabled)) {
        cause = "the app shows \"" + wordsOf(node) + "\"; to open that, list it under popups";
      } else {
        continue;
      }
      // A footer may say "2 of 5 items" beside its button, and an error has its own button.
      if (rows.isEmpty() || pages || isBeside(screen, node, rows, 2)) {
        return cause;
      }
    }
    return "";
  }

  static boolean saysEmpty(Node node) {
    return !node.clickable && says(EMPTY, node);
  }

  static boolean holdsList(Node node) {
    return LIST.matcher(node.kind).matches() || LIST.matcher(node.id).matches();
  }

  static List<Node> errors(Screen screen) {
    return screen.nodes.stream().filter(node -> says(ERROR, node)).collect(Collectors.toList());
  }

  /** A lone "Next" is more likely to lead to the next step. */
  private static boolean turnsPage(Screen screen, Node node) {
    Node control = control(screen, node);
    Stream<Node> near =
        screen.ancestors(control).stream()
            .limit(2)
            .flatMap(bar -> screen.subtree(bar).stream().limit(40));
    return control.enabled
        && (wordsOf(node).equalsIgnoreCase("next page")
            || (says(NEXT, node) && near.anyMatch(each -> each.clickable && says(PAGE, each))));
  }

  /** Whether a subject is found round the node before more than so many other texts are. */
  private static boolean isBeside(Screen screen, Node node, Collection<Node> subjects, int texts) {
    List<Node> own = screen.subtree(control(screen, node));
    for (Node holder : screen.lineage(node)) {
      List<Node> inside = screen.subtree(holder);
      if (!Collections.disjoint(inside, subjects)) {
        return true;
      }
      if (inside.stream()
              .filter(each -> !each.text.isEmpty() && !own.contains(each) && !isBusy(each))
              .count()
          > texts) {
        return false;
      }
    }
    return false;
  }

  private static Node control(Screen screen, Node node) {
    return screen.lineage(node).stream().filter(each -> each.clickable).findFirst().orElse(node);
  }

  private static boolean says(Pattern pattern, Node node) {
    return pattern.matcher(wordsOf(node)).matches();
  }

  private static Pattern words(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }
}
