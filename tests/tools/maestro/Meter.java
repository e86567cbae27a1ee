import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import maestro.DeviceInfo;
import maestro.Driver;
import maestro.TreeNode;
import maestro.utils.ScreenshotUtils;

/**
 * A driver that counts how often the screen is fetched, and asks for the window's size only once.
 *
 * <p>Maestro asks before every look at the screen, over a new WebSocket each time. On a busy machine
 * such a socket now and then closes unanswered, and this is the question that Maestro does not ask
 * again: the flow crashes with "null cannot be cast to non-null type kotlin.Int".
 */
final class Meter implements InvocationHandler {
  final Driver driver =
      (Driver)
          Proxy.newProxyInstance(
              Driver.class.getClassLoader(), new Class<?>[] {Driver.class}, this);

  private final Driver inner;
  private final boolean isBrowser;
  private DeviceInfo window;
  private int fetches;
  private int queries;

  Meter(Driver inner, boolean isBrowser) {
    this.inner = inner;
    this.isBrowser = isBrowser;
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    // Kotlin adds a suffix to the name of a method that takes a value class.
    String name = method.getName().split("-")[0];
    if (name.equals("deviceInfo")) {
      return window = window == null ? inner.deviceInfo() : window;
    }
    try {
      if (name.equals("waitForAppToSettle") && isBrowser) {
        return settle((TreeNode) arguments[0]);
      }
      fetches += name.equals("contentDescriptor") || name.equals("waitForAppToSettle") ? 1 : 0;
      queries += name.equals("queryOnDeviceElements") ? 1 : 0;
      return method.invoke(inner, arguments);
    } catch (InvocationTargetException error) {
      throw error.getCause();
    }
  }

  /** What the browser's driver does, but through this one, so that its fetches count. */
  private Object settle(TreeNode before) throws ReflectiveOperationException {
    for (Method method : ScreenshotUtils.Companion.getClass().getMethods()) {
      if (method.getName().matches("waitForAppToSettle-[^$]*")) {
        return method.invoke(ScreenshotUtils.Companion, before, driver, null);
      }
    }
    throw new NoSuchMethodException("waitForAppToSettle");
  }

  void report(Path flow) {
    if (System.getenv("VSAC_METER") != null) {
      System.out.printf("[Meter] %s %d %d%n", flow.getFileName(), fetches, queries);
    }
    fetches = queries = 0;
  }
}
