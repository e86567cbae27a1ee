import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.module.kotlin.ExtensionsKt;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import maestro.Capability;
import maestro.DeviceInfo;
import maestro.Driver;
import maestro.Point;
import maestro.TreeNode;
import maestro.device.Platform;

/**
 * An Android device played from a folder, so that Maestro's own matching runs on Android trees.
 *
 * <p>launchApp shows APP/0.json (as `maestro hierarchy` prints it). Each gesture shows the next
 * file, if there is one. Gestures and typed text are appended to APP/input.log.
 */
final class RecordedDevice implements InvocationHandler {
  private static final ObjectMapper JSON = ExtensionsKt.jacksonObjectMapper();

  private final Path apps;
  private Path app;
  private int screen;

  private RecordedDevice(Path apps) {
    this.apps = apps;
  }

  static Driver open(Path apps) {
    return (Driver)
        Proxy.newProxyInstance(
            Driver.class.getClassLoader(), new Class<?>[] {Driver.class}, new RecordedDevice(apps));
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Exception {
    // Kotlin adds a suffix to the name of a method that takes a value class.
    String name = method.getName().split("-")[0];
    switch (name) {
      case "name":
        return apps.toString();
      case "deviceInfo":
        return new DeviceInfo(Platform.ANDROID, 1080, 2400, 1080, 2400);
      case "capabilities":
        return List.of(Capability.FAST_HIERARCHY);
      case "contentDescriptor", "waitForAppToSettle":
        // Maestro polls without a pause, counting on the device to be slow.
        Thread.sleep(20);
        return JSON.readValue(app.resolve(screen + ".json").toFile(), TreeNode.class);
      case "waitUntilScreenIsStatic":
        return true;
      case "launchApp":
        app = apps.resolve((String) arguments[0]);
        screen = 0;
        return null;
      case "tap", "longPress":
        Point point = (Point) arguments[0];
        return advance(name, point.getX(), point.getY());
      case "swipe", "scrollVertical", "backPress", "pressKey":
        return advance(name);
      case "inputText":
        return log(name, arguments[0]);
      default:
        Class<?> type = method.getReturnType();
        return type == boolean.class ? false : type == List.class ? List.of() : null;
    }
  }

  private Object advance(Object... entry) throws IOException {
    if (Files.exists(app.resolve((screen + 1) + ".json"))) {
      screen++;
    }
    return log(entry);
  }

  private Object log(Object... entry) throws IOException {
    Files.writeString(
        app.resolve("input.log"),
        JSON.writeValueAsString(entry) + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
    return null;
  }
}
