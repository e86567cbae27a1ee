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
import vsac.runtime.Selector;

/** Lets the monitor see screens and lists, scrolling and waiting as need be. */
final class Observer {
  private final Pilot pilot;
  private final Session session;
  private final Profile profile;
  private final Monitor monitor;
  private final Map<String, RowList> lists = new HashMap<>();

  // The screen that was last read, and when it came to show what it does.
  private String page;
  private long arrivedAt;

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
    long taken = Math.max(0, arrivedAt - session.freshness.sentAt);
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
    arrivedAt = Freshness.now();
    // A wait in which nothing comes is not counted as the app's time.
    List<Object> before = shown();
    session.await(thorough);
    pilot.dismissPopups();
    arrivedAt = shown().equals(before) ? arrivedAt : Freshness.now();
    List<String> unseen = new ArrayList<>(profile.watched.getOrDefault(screen, Literals.list()));
    pilot.sweepUntil(
        () -> {
          session.await(false);
          session.observe();
          unseen.removeIf(variable -> session.shows(monitor.app.readOf(variable)));
          return unseen.isEmpty();
        });
  }

  private List<Object> shown() {
    List<Object> shown = new ArrayList<>();
    shown.add(session.freshness.showsSign);
    shown.add(session.shows(profile.screens.get(page)));
    session.freshness.subjects().forEach(node -> shown.add(session.screen.shownText(node)));
    return shown;
  }
}
