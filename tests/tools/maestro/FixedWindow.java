import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import maestro.DeviceInfo;
import maestro.Driver;

/**
 * Maestro's browser driver, asked for the window's size only once.
 *
 * <p>Maestro asks before every look at the screen, over a new WebSocket each time. On a busy machine
 * such a socket now and then closes unanswered, and this is the question that Maestro does not ask
 * again: the flow crashes with "null cannot be cast to non-null type kotlin.Int".
 */
final class FixedWindow {
  static Driver around(Driver browser) {
    DeviceInfo window = browser.deviceInfo();
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          try {
            return method.getName().equals("deviceInfo") ? window : method.invoke(browser, arguments);
          } catch (InvocationTargetException error) {
            throw error.getCause();
          }
        };
    return (Driver)
        Proxy.newProxyInstance(Driver.class.getClassLoader(), new Class<?>[] {Driver.class}, handler);
  }
}
