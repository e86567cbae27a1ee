package vsac.runtime.plan;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import vsac.runtime.Literals;
import vsac.runtime.Monitor;

/** Lets the monitor see screens and lists, scrolling and waiting as need be. */
final class Observer {
  private final Pilot pilot;
  private final Session session;
  private final Profile profile;
  private final Monitor monitor;
  private final Map<String, RowList> lists = new HashMap<>();
  private final Map<String, Set<String>> seenOn = new HashMap<>();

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
    observe(screen);
  }

  /** Reads again and again until an outcome has arrived. It is no failure if none does. */
  void await(String screen, BooleanSupplier arrived) {
    pilot.pollUntil(
        profile.outcomeTimeout,
        () -> {
          observe(screen);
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

  /** Reads each value afresh, scrolling if need be. One that has gone away is now unknown. */
  private void observe(String screen) {
    List<String> unseen = new ArrayList<>(profile.watched.getOrDefault(screen, Literals.list()));
    Set<String> earlier = seenOn.computeIfAbsent(screen, name -> new HashSet<>());
    if (session.shows(profile.screens.get(screen))) {
      earlier.forEach(this::forget);
    }
    pilot.sweepUntil(
        () -> {
          session.observe();
          unseen.stream().filter(this::shows).forEach(earlier::add);
          unseen.removeIf(this::shows);
          return unseen.isEmpty();
        });
  }

  private boolean shows(String variable) {
    return session.shows(monitor.app.readOf(variable));
  }

  private void forget(String variable) {
    String[] parts = variable.split("\\.", 2);
    if (monitor.app.keyOf(parts[0]).isEmpty()) {
      monitor.observe(Collections.singletonMap(parts[0], Collections.singletonMap(parts[1], null)));
    }
  }
}
