package uiautomator;

import standin.Am;

/**
 * The uiautomator2 wheel's copy of UI Automator is patched to take this for its instrumentation.
 */
public final class InstrumentShellWrapper extends Am {
  public static InstrumentShellWrapper getInstance() {
    return new InstrumentShellWrapper();
  }
}
