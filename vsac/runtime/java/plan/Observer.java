package vsac.runtime.plan;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import vsac.runtime.Failure;
import vsac.runtime.Literals;
import vsac.runtime.Monitor;
import vsac.runtime.Node;
import vsac.runtime.Screen;
import vsac.runtime.Selector;

/** Lets the monitor see screens and lists, scrolling and waiting as need be. */
final class Observer {
  private final Pilot pilot;
  private final Session session;
  private final Profile profile;
  private final Monitor monitor;
  private final Map<String, RowList> lists = new HashMap<>();

  /** The screen that was last read. */
  private String page;

  Observer(Pilot pilot) {
    this.pilot = pilot;
    this.session = pilot.session;
    this.profile = session.profile;
    this.monitor = session.monitor;
  }

  RowList list(String predicate) {
    return lists.computeIfAbsent(predicate, name -> new RowList(pilot, name));
  }

  void read(String screen) {
    if (!pilot.waitFor(profile.screens.get(screen), null)) {
      String seconds =
          BigDecimal.valueOf(profile.screenTimeout, 3).stripTrailingZeros().toPlainString();
      throw new Stopped("the screen " + screen + " did not come in " + seconds + " s");
    }
    observe(screen, false);
  }

  /** Reads again and again until an outcome has arrived. It is no failure if none does. */
  void await(String screen, BooleanSupplier arrived) {
    pilot.pollUntil(
        session.freshness.timeLeft(profile.outcomeTimeout),
        () -> {
          observe(screen, false);
          return arrived.getAsBoolean();
        });
  }

  /** Reads a list from its start to its end, again and again until it will do. */
  void readList(String predicate, long milliseconds, BooleanSupplier willDo) {
    Deque<Stopped> problem = new ArrayDeque<>();
    pilot.pollUntil(
        milliseconds,
        () -> {
          problem.clear();
          try {
            list(predicate).read();
          } catch (Stopped whileChanging) {
            problem.push(whileChanging);
          }
          return problem.isEmpty() && willDo.getAsBoolean();
        });
    if (!problem.isEmpty()) {
      throw problem.pop();
    }
  }

  /** What still fails once the app has had its time to answer. */
  List<Failure> settled(Supplier<List<Failure>> unmet) {
    if (page != null && !unmet.get().isEmpty() && session.freshness.grace() > 0) {
      observe(page, true);
    }
    List<Failure> failed = unmet.get();
    while (page != null
        && !failed.isEmpty()
        && failed.stream().allMatch(this::mayCome)
        && session.freshness.timeLeft(profile.screenTimeout) > 0) {
      session.lookAfter(Session.POLL_MILLISECONDS);
      observe(page, false);
      failed = unmet.get();
    }
    return failed;
  }

  /** Tells the monitor how long the screen took to come, in whole seconds. */
  void clock(String variable) {
    long taken = session.freshness.timeTaken(this::face);
    session.witness.report(variable, Duration.ofSeconds((taken + 999) / 1000));
  }

  /** Whether it is about a value that the app has yet to show. */
  private boolean mayCome(Failure failure) {
    String variable = failure.predicate + "." + failure.variable;
    if (failure.observed != null
        || !session.freshness.front.contains(failure.predicate)
        || monitor.app.rowsOf(failure.predicate) != null
        || !monitor.app.readsOf(failure.predicate).contains(variable)) {
      return false;
    }
    Selector read = monitor.app.readOf(variable);
    return session.find(read, null).stream().noneMatch(node -> node.editable || node.behind);
  }

  /** Reads each value afresh, once the app is at rest, and scrolling if need be. */
  private void observe(String screen, boolean thorough) {
    page = screen;
    session.await(thorough);
    pilot.dismissPopups();
    List<String> unseen = new ArrayList<>(profile.watched.getOrDefault(screen, Literals.list()));
    pilot.sweepUntil(
        () -> {
          session.await(false);
          session.observe();
          unseen.removeIf(variable -> session.shows(monitor.app.readOf(variable)));
          return unseen.isEmpty();
        });
  }

  /** Whether a screen is the page that was last read, and what it shows of the watched values. */
  private Object face(Screen screen) {
    List<Object> face = new ArrayList<>();
    face.add(profile.screens.get(page).find(screen, session.parameters, screen.root).isEmpty());
    for (String variable : profile.watched.getOrDefault(page, Literals.list())) {
      List<Node> nodes = monitor.app.readOf(variable).find(screen, session.parameters, screen.root);
      nodes.forEach(node -> face.add(screen.shownText(node)));
    }
    return face;
  }
}
