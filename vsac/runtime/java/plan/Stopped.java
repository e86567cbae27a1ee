package vsac.runtime.plan;

import java.util.Collections;
import java.util.List;
import vsac.runtime.Failure;

/** The run cannot go on as planned. The app, not the device, is at fault. */
final class Stopped extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient List<Failure> failed;

  Stopped(String message) {
    this(message, Collections.emptyList());
  }

  Stopped(String message, List<Failure> failed) {
    super(message);
    this.failed = failed;
  }
}
