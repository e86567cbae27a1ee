package uiautomator;

import phone.Am;

/** The instrumentation that uiautomator2's dumper asks for by this name. */
public final class InstrumentShellWrapper extends Am {
  private static final InstrumentShellWrapper INSTANCE = new InstrumentShellWrapper();

  public static InstrumentShellWrapper getInstance() {
    return INSTANCE;
  }
}
