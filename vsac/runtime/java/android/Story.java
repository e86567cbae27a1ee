package vsac.runtime.android;

import android.app.Instrumentation;
import android.content.ComponentName;
import android.content.Intent;
import android.os.Bundle;
import androidx.test.platform.app.InstrumentationRegistry;
import androidx.test.uiautomator.Configurator;
import androidx.test.uiautomator.UiDevice;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vsac.runtime.Json;
import vsac.runtime.Monitor;
import vsac.runtime.plan.Outcome;
import vsac.runtime.plan.Profile;
import vsac.runtime.plan.Run;

/**
 * Runs a spec as an instrumented test. It takes the arguments {@code given.NAME}, {@code
 * option.NAME} and {@code today}, and reports in status messages that {@code vsac run} reads.
 */
public final class Story {
  /** The status code for a test that is still running, which every tool passes over. */
  private static final int IN_PROGRESS = 2;

  private static final String SCREENSHOT = "/data/local/tmp/vsac-failure.png";

  private final Instrumentation instrumentation = InstrumentationRegistry.getInstrumentation();
  private final Bundle arguments = InstrumentationRegistry.getArguments();
  private final UiDevice device = UiDevice.getInstance(instrumentation);
  private final Profile profile;
  private final Map<String, String> given = new HashMap<>();
  private final Map<String, String> extra = new HashMap<>();
  private String app;
  private Map<String, String> options;
  private boolean clear;

  /** The fingerprint tells this test from one that was generated from other rules. */
  public Story(String fingerprint, Profile profile) {
    this.profile = profile;
    if (!fingerprint.equals(arguments.getString("fingerprint", fingerprint))) {
      throw new IllegalStateException(
          "the installed test is out of date; run vsac build, then build and install it again");
    }
  }

  /** The package to start, and the string extras of its intent. */
  public Story launch(String name, Map<String, String> extras) {
    app = name;
    options = new HashMap<>(extras);
    options.putAll(argumentsUnder("option."));
    return this;
  }

  /** Starts the app with its data wiped. */
  public Story cleared() {
    clear = true;
    return this;
  }

  /** The parameters of the spec, and those that only its steps use. Others are other specs'. */
  public Story parameters(List<String> declared, List<String> undeclared) {
    given.putAll(argumentsUnder("given."));
    for (String name : undeclared) {
      if (!given.containsKey(name)) {
        throw new IllegalArgumentException("the steps need the argument given." + name);
      }
      extra.put(name, given.get(name));
    }
    given.keySet().retainAll(declared);
    return this;
  }

  /** Returns only if a rule allowed Done: the expected one, unless that is empty. */
  public void play(
      BiFunction<Map<String, String>, LocalDate, Monitor> monitors,
      Consumer<Run> steps,
      String expected) {
    String today = arguments.getString("today");
    Monitor monitor = monitors.apply(given, today == null ? null : LocalDate.parse(today));
    start();
    // Otherwise each call may wait 10 s for a screen that is never idle. The run does its own
    // waiting.
    Configurator settings = Configurator.getInstance();
    long idleTimeout = settings.getWaitForIdleTimeout();
    settings.setWaitForIdleTimeout(0);
    Outcome outcome;
    try {
      Run run = new Run(new Phone(instrumentation, app), profile, monitor, extra, this::report);
      outcome = run.play(steps, this::photograph).expecting(expected);
    } finally {
      settings.setWaitForIdleTimeout(idleTimeout);
    }
    report("result", outcome.toJson());
    if (outcome.crash() != null) {
      throw new IllegalStateException(outcome.explanation(), outcome.crash());
    }
    if (!outcome.passed()) {
      throw new AssertionError(outcome.explanation());
    }
  }

  private void start() {
    // The shell sees every package. Since Android 11 a test's own package manager does not.
    String found =
        shell(
            "cmd package resolve-activity --brief -a "
                + Intent.ACTION_MAIN
                + " -c "
                + Intent.CATEGORY_LAUNCHER
                + " "
                + app);
    String activity =
        Stream.of(found.split("\\s+"))
            .filter(word -> word.startsWith(app + "/"))
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("the device has no app " + app));
    // A test runs in the process of the app that it instruments, and would stop itself.
    if (!app.equals(instrumentation.getTargetContext().getPackageName())) {
      shell("am force-stop " + app);
      if (clear && !shell("pm clear " + app).contains("Success")) {
        throw new IllegalStateException("the device did not clear the data of " + app);
      }
    } else if (clear && !"true".equals(arguments.getString("clearPackageData"))) {
      throw new IllegalStateException(
          "a test cannot clear the data of the app that it runs in. Use vsac run, or Android Test"
              + " Orchestrator with the argument clearPackageData=true");
    }
    Intent intent = Intent.makeRestartActivityTask(ComponentName.unflattenFromString(activity));
    options.forEach((name, value) -> intent.putExtra(name, value));
    instrumentation.getTargetContext().startActivity(intent);
  }

  private void photograph() {
    shell("screencap -p " + SCREENSHOT);
    report("screenshot", SCREENSHOT);
  }

  private String shell(String command) {
    try {
      return device.executeShellCommand(command);
    } catch (Exception failure) {
      throw new IllegalStateException("cannot run " + command, failure);
    }
  }

  private void report(String key, Object value) {
    Bundle status = new Bundle();
    status.putString("vsac." + key, Json.ascii(value));
    instrumentation.sendStatus(IN_PROGRESS, status);
  }

  private Map<String, String> argumentsUnder(String prefix) {
    return arguments.keySet().stream()
        .filter(key -> key.startsWith(prefix))
        .collect(
            Collectors.toMap(
                key -> key.substring(prefix.length()), key -> arguments.getString(key)));
  }
}
