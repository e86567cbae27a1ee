package vsac.runtime.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import vsac.runtime.Failure;
import vsac.runtime.Literals;
import vsac.runtime.Monitor;
import vsac.runtime.Node;
import vsac.runtime.Rule;
import vsac.runtime.Selector;
import vsac.runtime.Text;
import vsac.runtime.Values;
import vsac.runtime.Verdict;

/** One run of a plan, with a method for each of its steps. A step that fails ends the run. */
public final class Run {
  /** Less than a pixel of a slider's length. */
  private static final double FINEST_SLIDE = 1.0 / 4096;

  private final Session session;
  private final Profile profile;
  private final Monitor monitor;
  private final Pilot pilot;
  private final Observer observer;
  private final Judge judge;
  private final BiConsumer<String, String> listener;
  private final Outcome outcome;

  // The searches through choices that are under way, and the gestures made before the last try.
  private final List<List<String>> choosing = new ArrayList<>();
  private int triedAt;

  /**
   * {@code extra} holds the parameters that the steps use and the spec does not declare. {@code
   * listener} hears each line of "progress", and each "action" just before it is sent.
   */
  public Run(
      Device device,
      Profile profile,
      Monitor monitor,
      Map<String, String> extra,
      BiConsumer<String, String> listener) {
    this.session =
        new Session(device, profile, monitor, extra, action -> listener.accept("action", action));
    this.profile = profile;
    this.monitor = monitor;
    this.listener = listener;
    this.pilot = new Pilot(session, this::dismiss);
    this.outcome = new Outcome(monitor, session::masked);
    this.observer = new Observer(pilot);
    this.judge = new Judge(monitor, observer::list);
  }

  /**
   * Takes the set-up and the steps, then the teardown unless the device has failed. {@code
   * photograph} runs at a failure, if no secret can be on the screen.
   */
  public Outcome play(Consumer<Run> steps, Runnable photograph) {
    try {
      session.settle();
      if (!completes(profile.setup.andThen(steps), "")) {
        // A dialog is listed after the screen that it lies over.
        profile.screens.forEach(
            (name, on) -> outcome.screen = session.shows(on) ? name : outcome.screen);
        photographIfSafe(photograph);
      }
      completes(profile.teardown, "teardown failed: ");
    } catch (RuntimeException crash) {
      outcome.crash = crash;
      outcome.messages.add("the device failed: " + crash);
    }
    outcome.actions = session.made;
    return outcome;
  }

  // Tests and values

  public boolean holds(String rule, String... variables) {
    return settled(new Holds(rule, variables)).isEmpty();
  }

  /** The variable is known, and less than the literal. */
  public boolean isBelow(String variable, String literal) {
    return order(variable, literal) < 0;
  }

  public boolean isAbove(String variable, String literal) {
    return order(variable, literal) > 0;
  }

  public boolean lacks(Selector target, String value) {
    pilot.dismissPopups();
    return session.find(target, value).isEmpty();
  }

  /** A parameter, moved by an offset and written in a format, which may be empty. */
  public String given(String name, String offset, String format) {
    Object declared = monitor.given(name);
    return computed(
        name, declared == null ? session.parameters.get(name) : declared, offset, format);
  }

  /** A value that the monitor has seen, such as "Cart.total" or "R1.Cart.total". */
  public String seen(String name, String offset, String format) {
    return computed(name, monitor.value(name), offset, format);
  }

  public String today(String offset, String format) {
    return computed("today", monitor.today(), offset, format);
  }

  public String weekday(String name, String offset, String format) {
    return computed(name, monitor.namedDay(name), offset, format);
  }

  /** Gives the text back, and keeps it out of all that the run reports. */
  public String secret(String text) {
    session.secrets.add(text);
    return text;
  }

  // Ordinary gestures. One that would set off an irreversible action is refused.

  public void act(Gesture gesture, Selector target) {
    act(gesture, target, null);
  }

  public void act(Gesture gesture, Selector target, String value) {
    pilot.step(gesture, target, value);
    // Told afterwards, when it is known whether the field was for a password.
    tell(gesture + (target == null ? "" : " " + target) + (value == null ? "" : " with " + value));
  }

  /** The target is relative to the picked row. Null is the row itself. */
  public void actInRow(String predicate, Gesture gesture, Selector target, String value) {
    pilot.act(gesture, () -> observer.list(predicate).aim(target, value).get(), value);
    tell(gesture + " in row " + (observer.list(predicate).picked + 1) + " of " + predicate);
  }

  /** A slider does not tell its scale, so the place is found by halving. */
  public void slide(Selector target, String variable, String value) {
    double place = 0.5;
    for (double step = 0.25; step >= FINEST_SLIDE; step /= 2) {
      pilot.step(Gesture.SLIDE, target, Double.toString(place));
      session.await(false);
      session.observe();
      int order = Integer.signum(order(variable, value));
      if (order == 0) {
        break;
      }
      place -= order * step;
    }
    tell("slide " + target + " with " + value);
  }

  /** Taps a key for each character. {@code keys} has one for each of {@code characters}. */
  public void tapKeys(String text, List<String> characters, List<Selector> keys) {
    if (!characters.containsAll(Text.letters(text))) {
      throw new Stopped("the keypad lacks a key for " + text + "; name it under keys");
    }
    for (String letter : Text.letters(text)) {
      pilot.step(Gesture.TAP, keys.get(characters.indexOf(letter)), null);
    }
    tell("key in " + text);
  }

  public void open(String link) {
    try {
      session.open(link);
    } catch (Refused refusal) {
      throw new Stopped("cannot open " + link + ": " + refusal.getMessage());
    }
    tell("open " + link);
  }

  /** Until the test is true: opens the choices, taps the next one, and runs the body. */
  public void tryEach(Selector choices, Holds until, Runnable open, Runnable body) {
    ToIntFunction<Boolean> failures = waits -> (waits ? settled(until) : judge.unmet(until)).size();
    Runnable afterChoice =
        () -> {
          judge.tries.clear();
          choosing.add(until.variables);
          body.run();
          choosing.remove(until.variables);
        };
    Consumer<Object> tapped = text -> tell("try " + text);
    judge.doubt(
        until.rule,
        new Choices(pilot, choices).tryEach(until, failures, open, tapped, afterChoice));
  }

  // Observing

  /** Waits for a screen and observes it. With tests, it awaits an outcome and never fails. */
  public void read(String screen, Holds... until) {
    if (until.length > 0) {
      observer.await(screen, () -> anyHolds(until));
    } else {
      observer.read(screen);
    }
  }

  /** Reads a list from its start to its end. With tests, it awaits an outcome. */
  public void readList(String predicate, Holds... until) {
    long patience =
        until.length > 0
            ? session.freshness.timeLeft(profile.outcomeTimeout)
            : profile.screenTimeout;
    observer.readList(predicate, patience, () -> until.length == 0 || anyHolds(until));
    tell("read " + observer.list(predicate).rows.size() + " rows of " + predicate);
  }

  /** Sets a duration to the time that the screen took to come after the last gesture. */
  public void clock(String variable) {
    observer.clock(variable);
  }

  public void pickRow(String rule, String predicate) {
    observer.list(predicate).picked = judge.pick(rule, predicate);
  }

  // Guards

  /** A value has been tried. If it could not be judged, doing nothing is not earned. */
  public void tried(Holds test) {
    List<Failure> failed = settled(test);
    judge.tried(failed);
    boolean isNew = triedAt != session.freshness.gestures && !choosing.contains(test.variables);
    triedAt = session.freshness.gestures;
    if (isNew && test.variables.size() > 1) {
      judge.doubtIfIgnored(test, failed, profile.watched.values().stream().flatMap(List::stream));
    }
  }

  public void require(Holds test) {
    List<Failure> failed = settled(test);
    if (!failed.isEmpty()) {
      throw new Stopped(test.rule + " does not hold", failed);
    }
  }

  /** Ends the run unless the objective may happen. {@code tried} were given up for the rule. */
  public void guard(String objective, String rule, String... tried) {
    if (monitor.rule(rule).kind == Rule.Kind.MILESTONE) {
      require(new Holds(rule));
      tell(objective + ", reached by " + rule);
      return;
    }
    boolean isDone = objective.equals(Monitor.DONE);
    if (isDone) {
      session.look();
      session.await(true);
      pilot.dismissPopups();
      session.await(true);
      session.observe();
    }
    Supplier<Verdict> permit =
        () -> monitor.permits(objective, null, judge.targetOf(objective).values);
    observer.settled(() -> judge.blamed(permit.get(), rule));
    if (isDone) {
      judge.requireNoDoubts(rule, permit.get().allowed());
      requireWholeLists(Arrays.asList(tried));
      outcome.doneBy = judge.enforce(monitor.attempt(objective), rule, Arrays.asList(tried));
    } else {
      // The permit is spent by the commit, on a screen that is read later still.
      judge.enforce(permit.get(), rule, Arrays.asList(tried));
    }
  }

  /** A reversible action is always allowed, so its rule is asserted first. Its gesture follows. */
  public void step(String action, String rule) {
    Map<String, Object> target = judge.targetOf(action).values;
    List<Failure> failed = observer.settled(() -> monitor.unmet(rule, target, ""));
    if (!failed.isEmpty()) {
      throw new Stopped(rule + " does not hold", failed);
    }
    judge.enforce(monitor.attempt(action, null, target), rule, Literals.list());
    session.expectsOutcome = true;
    judge.forgetTries();
    tell(action + ", by " + rule);
  }

  /** The irreversible gesture. It is judged again on a new reading, and made at most once. */
  public void commit(String action, Gesture gesture, Selector target, String value) {
    String on = monitor.app.rowOf(action);
    Supplier<Node> aim =
        on.isEmpty() ? aimAt(action, target) : observer.list(on).aim(target, value);
    String rule = session.commit(action, gesture, value, aim, judge.targetOf(action));
    judge.forgetTries();
    tell(action + ", permitted by " + rule);
  }

  private Supplier<Node> aimAt(String action, Selector target) {
    if (!pilot.waitFor(target, null)) {
      throw new Stopped(
          "drift: the trigger of "
              + action
              + " matches nothing on its own screen. If the app has changed, mend its selector in"
              + " app.yaml");
    }
    pilot.pollUntil(profile.screenTimeout, () -> pilot.locate(target, null).enabled);
    return () -> pilot.only(session.find(target, null), target);
  }

  /** A row that was never shown may be the one that a rule was given up for want of. */
  private void requireWholeLists(List<String> tried) {
    List<Failure> open = judge.givenUp(tried);
    open.removeIf(each -> !session.witness.gaps.containsKey(each.predicate));
    if (!open.isEmpty()) {
      throw new Stopped("Done was blocked: a row may have been missed", open);
    }
  }

  private List<Failure> settled(Holds test) {
    return observer.settled(() -> judge.unmet(test));
  }

  private boolean anyHolds(Holds... tests) {
    return Stream.of(tests).anyMatch(test -> judge.unmet(test).isEmpty());
  }

  private int order(String variable, String literal) {
    Object seen = monitor.value(variable);
    return seen == null ? 0 : Values.compare(seen, monitor.literal(variable, literal));
  }

  private String computed(String name, Object start, String offset, String format) {
    Object moved = Formats.shift(start, Literals.number(offset));
    if (moved == null) {
      throw new Stopped("there is no value to enter: " + name + " is unknown, or out of range");
    }
    return profile.formats.display(moved, format);
  }

  private boolean completes(Consumer<Run> steps, String preface) {
    try {
      steps.accept(this);
      return true;
    } catch (Stopped stopped) {
      outcome.messages.add(preface + stopped.getMessage() + pilot.obstacle());
      outcome.failed.addAll(stopped.failed);
      return false;
    }
  }

  private void photographIfSafe(Runnable photograph) {
    boolean password = session.screen.nodes.stream().anyMatch(node -> node.password);
    if (session.secrets.isEmpty() && !monitor.app.hasSecrets() && !password) {
      try {
        photograph.run();
      } catch (RuntimeException failure) {
        // The verdict stands without its picture.
      }
    }
  }

  private void dismiss(String popup) {
    tell("dismiss " + popup);
    profile.dismissals.get(popup).accept(this);
  }

  private void tell(String line) {
    listener.accept("progress", session.masked(line));
  }
}
