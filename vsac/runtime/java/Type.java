package vsac.runtime;

import java.util.Locale;

/** A variable's type. */
public enum Type {
  TEXT,
  NUMBER,
  DATE,
  TIME,
  DURATION,
  BOOLEAN,
  ENUM,
  SET;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
