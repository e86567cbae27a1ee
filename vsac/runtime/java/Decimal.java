package vsac.runtime;

import java.math.BigDecimal;

/** An exact number. Unlike a BigDecimal, 2.5 equals 2.50. */
public final class Decimal implements Comparable<Decimal> {
  static final int MAX_DIGITS = 100;

  public final BigDecimal exact;

  public Decimal(BigDecimal exact) {
    this.exact = exact;
  }

  public static Decimal of(long whole) {
    return new Decimal(BigDecimal.valueOf(whole));
  }

  /** The number, if it is finite and no digit lies too far from the decimal point. */
  static Decimal bounded(Number number) {
    try {
      // Through its text, so that 0.1 is a tenth and not the binary fraction nearest to it.
      BigDecimal exact = new BigDecimal(number.toString());
      long wholeDigits = (long) exact.precision() - exact.scale();
      return exact.scale() <= MAX_DIGITS && wholeDigits <= MAX_DIGITS ? new Decimal(exact) : null;
    } catch (NumberFormatException notFinite) {
      return null;
    }
  }

  /** The number, if it is whole and small enough to count days or seconds with. */
  Long whole() {
    boolean small = exact.abs().compareTo(BigDecimal.valueOf(Times.MAX_SECONDS)) < 0;
    return small && equals(of(exact.longValue())) ? Long.valueOf(exact.longValue()) : null;
  }

  @Override
  public int compareTo(Decimal other) {
    return exact.compareTo(other.exact);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Decimal && compareTo((Decimal) other) == 0;
  }

  @Override
  public int hashCode() {
    return exact.toBigInteger().hashCode();
  }

  @Override
  public String toString() {
    return exact.toPlainString();
  }
}
