import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import vsac.apps.till.Actions;
import vsac.apps.till.state.Item;
import vsac.apps.till.state.Payment;
import vsac.apps.till.state.Receipt;
import vsac.guard.Guard;
import vsac.guard.Step;

/** An app on the Android library. Each line of its input is a tap, and it prints what it does. */
public final class Till {
  /** As Android's View.OnLongClickListener. */
  interface Listener {
    boolean onClick(String view);
  }

  private final ExecutorService main = Executors.newSingleThreadExecutor();
  private final Guard guard = new Guard(Actions.APP, main);
  private final Listener payButton = guard.wrap(Listener.class, () -> Actions.pay(), this::pay);
  private BigDecimal amount = BigDecimal.ZERO;
  private boolean paid;

  public static void main(String[] arguments) throws Exception {
    Till till = new Till();
    till.guard
        .address("127.0.0.1", Integer.parseInt(arguments[0]))
        .token(arguments.length > 1 ? arguments[1] : null)
        .onConnect(till::report)
        .onFeedback(message -> System.out.println("feedback " + message))
        .start();
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String[] words = line.split(" ", 2);
      till.main.execute(() -> till.tap(words));
    }
    till.main.shutdown();
  }

  private void report() {
    guard.observe(new Payment().amount(amount), new Receipt().paid(paid));
    Item.list(guard, Arrays.asList(new Item().name("T\u00e9a \"\\\n").price(4.1)));
    System.out.println("connected");
  }

  private void tap(String[] words) {
    switch (words[0]) {
      case "amount":
        BigDecimal typed = new BigDecimal(words[1]);
        guard.run(
            Step.propose(new Payment().amount(typed)),
            () -> System.out.println("ran amount " + (amount = typed)));
        break;
      case "pay":
        payButton.onClick("pay");
        break;
      case "remove":
        guard.run(
            Actions.remove(new Item().name("T\u00e9a \"\\\n")),
            () -> System.out.println("ran remove"));
        break;
      case "done":
        guard.run(Actions.done(), () -> System.out.println("ran done"));
        break;
      default:
        throw new IllegalArgumentException(words[0]);
    }
  }

  private boolean pay(String view) {
    paid = true;
    guard.observe(new Receipt().paid(true));
    System.out.println("ran pay " + amount);
    return true;
  }
}
