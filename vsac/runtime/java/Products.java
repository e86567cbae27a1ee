package vsac.runtime;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Multiplying and dividing numbers. An unknown side gives an unknown result. */
public final class Products {
  private Products() {}

  public static Object multiply(Object left, Object right) {
    return left == null || right == null ? null : ifItFits(exact(left).multiply(exact(right)));
  }

  /** Unknown for a division by zero. Up is away from zero, and down toward it. */
  public static Object divide(Object left, Object right, int places, String rounding) {
    if (left == null || right == null || exact(right).signum() == 0) {
      return null;
    }
    return ifItFits(exact(left).divide(exact(right), places, modeOf(rounding)));
  }

  private static RoundingMode modeOf(String rounding) {
    switch (rounding) {
      case "round_even":
        return RoundingMode.HALF_EVEN;
      case "round_up":
        return RoundingMode.UP;
      case "round_down":
        return RoundingMode.DOWN;
      default:
        return RoundingMode.HALF_UP;
    }
  }

  private static BigDecimal exact(Object number) {
    return ((Decimal) number).exact;
  }

  private static Decimal ifItFits(BigDecimal number) {
    return Decimal.bounded(number.stripTrailingZeros()) == null ? null : new Decimal(number);
  }
}
