package vsac.runtime.plan;

/** The device sent nothing. */
public final class Refused extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Whether another try, on a new snapshot, could go better. */
  final boolean mayPass;

  private Refused(String message, boolean mayPass) {
    super(message);
    this.mayPass = mayPass;
  }

  public static Refused forNow(String message) {
    return new Refused(message, true);
  }

  public static Refused forGood(String message) {
    return new Refused(message, false);
  }
}
