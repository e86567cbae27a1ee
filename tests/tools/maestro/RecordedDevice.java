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
import java.util.Map;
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
 * file, if there is one. Gestures and typed text are appended to APP/input.log. If a screen's root
 * has the attribute "scrolls", swipes move it instead, but for the nodes that are "fixed".
 */
final class RecordedDevice implements InvocationHandler {
  private static final ObjectMapper JSON = ExtensionsKt.jacksonObjectMapper();

  private final Path apps;
  private Path app;
  private int screen;
  private int offset;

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
        Thread.sleep(100);
        return scrolled(recorded());
      case "waitUntilScreenIsStatic":
        return true;
      case "launchApp":
        app = apps.resolve((String) arguments[0]);
        screen = offset = 0;
        return null;
      case "tap", "longPress":
        Point point = (Point) arguments[0];
        return advance(name, point.getX(), point.getY() + offset);
      case "swipe":
        return recorded().getAttributes().containsKey("scrolls") ? scroll(arguments) : advance(name);
      case "scrollVertical", "backPress", "pressKey":
        return advance(name);
      case "setPermissions":
        return ((Map<?, ?>) arguments[1]).isEmpty() ? null : grant((String) arguments[0]);
      case "inputText":
        return log(name, arguments[0]);
      default:
        Class<?> type = method.getReturnType();
        return type == boolean.class ? false : type == List.class ? List.of() : null;
    }
  }

  private TreeNode recorded() throws IOException {
    return JSON.readValue(app.resolve(screen + ".json").toFile(), TreeNode.class);
  }

  /** As on a phone, a swipe ends a tenth of the screen from its edge. */
  private Object scroll(Object[] arguments) throws IOException {
    boolean fromPoint = arguments[0] instanceof Point;
    int start = fromPoint ? ((Point) arguments[0]).getY() : 1200;
    Map<String, Integer> moves = Map.of("UP", start - 240, "DOWN", start - 2160);
    int most = Math.max(0, Integer.parseInt(recorded().getAttributes().get("scrolls")) - 2400);
    int move = moves.getOrDefault(arguments[fromPoint ? 1 : 0].toString(), 0);
    offset = Math.max(0, Math.min(most, offset + move));
    return log("swipe");
  }

  private TreeNode scrolled(TreeNode node) {
    if (offset != 0 && !node.getAttributes().containsKey("fixed")) {
      String[] edges = node.getAttributes().get("bounds").split("[^0-9]+");
      int top = Integer.parseInt(edges[2]) - offset;
      int bottom = Integer.parseInt(edges[4]) - offset;
      node.getAttributes().put("bounds", "[%s,%d][%s,%d]".formatted(edges[1], top, edges[3], bottom));
      node.getChildren().forEach(this::scrolled);
    }
    return node;
  }

  private Object grant(String name) throws IOException {
    Files.writeString(apps.resolve(name).resolve("granted"), "");
    return null;
  }

  private Object advance(Object... entry) throws IOException {
    if (Files.exists(app.resolve((screen + 1) + ".json"))) {
      screen++;
      offset = 0;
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
