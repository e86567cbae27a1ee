import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import maestro.Capability;
import maestro.DeviceInfo;
import maestro.Driver;
import maestro.KeyCode;
import maestro.Point;
import maestro.SwipeDirection;
import maestro.device.Platform;
import maestro.drivers.AndroidDriver;
import okio.BufferedSink;
import okio.Okio;
import okio.Sink;
import org.w3c.dom.Node;

/**
 * The phone of tests/standin/native.py. Screens come from Maestro's own dumper and go through its
 * own parser. This class stands in for the gRPC line to Maestro's app on the phone.
 */
final class AdbDevice implements InvocationHandler {
  private static final String SERIAL = "robolectric";
  private static final String PORT = System.getenv("ANDROID_ADB_SERVER_PORT");
  private static final int WIDTH = 822;
  private static final int HEIGHT = 1782;

  static boolean isAttached(String serial) {
    return serial.equals(SERIAL) && PORT != null;
  }

  static Driver open(String serial) {
    return (Driver)
        Proxy.newProxyInstance(
            Driver.class.getClassLoader(), new Class<?>[] {Driver.class}, new AdbDevice());
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Exception {
    Object first = arguments == null ? null : arguments[0];
    // Kotlin adds a suffix to the name of a method that takes a value class.
    switch (method.getName().split("-")[0]) {
      case "name":
        return SERIAL;
      case "deviceInfo":
        return new DeviceInfo(Platform.ANDROID, WIDTH, HEIGHT, WIDTH, HEIGHT);
      case "capabilities":
        return List.of(Capability.FAST_HIERARCHY);
      case "contentDescriptor":
        return hierarchy();
      case "waitForAppToSettle":
        Object before = null;
        for (int tries = 0; tries < 10; tries++) {
          if ((first = hierarchy()).equals(before)) {
            break;
          }
          before = first;
          Thread.sleep(50);
        }
        return first;
      case "waitUntilScreenIsStatic":
        return true;
      case "launchApp":
        launch(first, (Map<?, ?>) arguments[1]);
        break;
      case "openLink":
        shell("am", "start", "-d", first);
        break;
      case "stopApp", "killApp":
        shell("am", "force-stop", first);
        break;
      case "clearAppState":
        shell("pm", "clear", first);
        break;
      case "tap":
        shell("input", "tap", ((Point) first).getX(), ((Point) first).getY());
        break;
      case "longPress":
        drag((Point) first, (Point) first, 3000);
        break;
      case "scrollVertical":
        swipe(SwipeDirection.UP, 400L);
        break;
      case "swipe":
        swipe(arguments);
        break;
      case "backPress":
        shell("input", "keyevent", "KEYCODE_BACK");
        break;
      case "pressKey":
        shell("input", "keyevent", "KEYCODE_" + (first == KeyCode.BACKSPACE ? "DEL" : first));
        break;
      case "eraseText":
        for (int left = (int) first; left > 0; left--) {
          shell("input", "keyevent", "KEYCODE_DEL");
        }
        break;
      case "inputText":
        shell("input", "text", first);
        break;
      case "takeScreenshot":
        try (BufferedSink png = Okio.buffer((Sink) first)) {
          png.write(shell("screencap", "-p"));
        }
        break;
      default:
        break;
    }
    Class<?> type = method.getReturnType();
    return type == boolean.class ? false : type == List.class ? List.of() : null;
  }

  private static Object hierarchy() throws Exception {
    var xml = new ByteArrayInputStream(shell("maestro", "hierarchy"));
    // The parser is a private method that uses no field, so its driver need not be connected.
    Field unsafe = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
    Method parser = AndroidDriver.class.getDeclaredMethod("mapHierarchy", Node.class);
    unsafe.setAccessible(true);
    parser.setAccessible(true);
    return parser.invoke(
        ((sun.misc.Unsafe) unsafe.get(null)).allocateInstance(AndroidDriver.class),
        DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(xml));
  }

  private static void launch(Object app, Map<?, ?> extras) throws IOException {
    byte[] activity = shell("cmd", "package", "resolve-activity", app);
    List<Object> words = new ArrayList<>(List.of("am", "start", "-n", new String(activity).trim()));
    extras.forEach((name, value) -> words.addAll(List.of("--es", name, value)));
    shell(words.toArray());
  }

  /** From and to where AndroidDriver swipes. */
  private static void swipe(Object... words) throws IOException {
    Object end = words[words.length - 2];
    Point start = words[0] instanceof Point given ? given : null;
    if (end instanceof SwipeDirection direction) {
      double[] line =
          switch (direction) {
            case UP -> new double[] {0.5, 0.5, 0.5, 0.1};
            case DOWN -> new double[] {0.5, 0.2, 0.5, 0.9};
            case RIGHT -> new double[] {0.1, 0.5, 0.9, 0.5};
            case LEFT -> new double[] {0.9, 0.5, 0.1, 0.5};
          };
      start = start == null ? new Point((int) (WIDTH * line[0]), (int) (HEIGHT * line[1])) : start;
      end =
          line[0] == line[2]
              ? new Point(start.getX(), (int) (HEIGHT * line[3]))
              : new Point((int) (WIDTH * line[2]), start.getY());
    }
    drag(start, (Point) end, words[words.length - 1]);
  }

  private static void drag(Point start, Point end, Object milliseconds) throws IOException {
    shell("input", "swipe", start.getX(), start.getY(), end.getX(), end.getY(), milliseconds);
  }

  private static byte[] shell(Object... words) throws IOException {
    String command =
        List.of(words).stream()
            .map(word -> "'" + word.toString().replace("'", "'\\''") + "'")
            .collect(Collectors.joining(" "));
    try (Socket adb = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(PORT))) {
      request(adb, "host:tport:serial:" + SERIAL);
      adb.getInputStream().readNBytes(Long.BYTES);
      request(adb, "shell:" + command);
      return adb.getInputStream().readAllBytes();
    }
  }

  private static void request(Socket adb, String text) throws IOException {
    String framed = "%04x%s".formatted(text.getBytes(StandardCharsets.UTF_8).length, text);
    adb.getOutputStream().write(framed.getBytes(StandardCharsets.UTF_8));
    if (!new String(adb.getInputStream().readNBytes(4)).equals("OKAY")) {
      throw new IOException("adb refused " + text);
    }
  }
}
