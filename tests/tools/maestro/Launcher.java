import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import kotlin.coroutines.EmptyCoroutineContext;
import kotlin.jvm.functions.Function3;
import kotlinx.coroutines.BuildersKt;
import maestro.Driver;
import maestro.Maestro;
import maestro.orchestra.MaestroCommand;
import maestro.orchestra.Orchestra;
import maestro.orchestra.error.SyntaxError;
import maestro.orchestra.util.Env;
import maestro.orchestra.workspace.WorkspaceExecutionPlanner;
import maestro.orchestra.yaml.YamlCommandReader;

/**
 * Stands in for Maestro's command line. Parsing, execution, JavaScript, the browser driver and
 * commands.json are all Maestro's own; this class only starts them.
 */
public final class Launcher {
  public static void main(String[] words) {
    boolean passed = false;
    try {
      Arguments arguments = new Arguments(words);
      passed =
          switch (arguments.command) {
            case "test" -> test(arguments);
            case "check-syntax" -> checkSyntax(arguments.flows.get(0));
            case "version" -> {
              System.out.println(System.getProperty("maestro.version"));
              yield true;
            }
            default -> throw new IllegalArgumentException("Use test or check-syntax");
          };
    } catch (Exception error) {
      System.err.println(describe(error));
    }
    System.exit(passed ? 0 : 1);
  }

  private static boolean checkSyntax(Path flow) throws Exception {
    YamlCommandReader.INSTANCE.checkSyntax(Files.readString(flow), flow);
    System.out.println("OK");
    return true;
  }

  private static boolean test(Arguments arguments) throws Exception {
    List<Path> flows =
        WorkspaceExecutionPlanner.INSTANCE
            .plan(new LinkedHashSet<>(arguments.flows), List.of(), List.of(), null)
            .getFlowsToRun();
    // As in Maestro, web flows all go to one browser, whatever devices were named.
    boolean web = flows.stream().allMatch(f -> YamlCommandReader.INSTANCE.readConfig(f).getUrl() != null);
    List<String> devices = web ? List.of("chromium") : arguments.devices;
    if (devices.size() < arguments.shards) {
      throw new IllegalArgumentException(
          "Not enough devices connected (%d) to run the requested number of shards (%d)."
              .formatted(devices.size(), arguments.shards));
    }
    int count = Math.min(arguments.shards, flows.size());
    List<Callable<Boolean>> shards = new ArrayList<>();
    for (int shard = 0; shard < count; shard++) {
      int index = shard;
      shards.add(() -> runShard(arguments, flows, devices.get(index), index));
    }
    boolean passed = !shards.isEmpty();
    for (Future<Boolean> result : Executors.newCachedThreadPool().invokeAll(shards)) {
      passed &= result.get();
    }
    return passed;
  }

  private static boolean runShard(Arguments arguments, List<Path> flows, String device, int shard)
      throws Exception {
    boolean passed = true;
    Meter meter = new Meter(connect(device, arguments), device.equals("chromium"));
    try (Maestro maestro = new Maestro(meter.driver)) {
      for (int next = shard; next < flows.size(); next += arguments.shards) {
        passed &= runFlow(maestro, flows.get(next), arguments, shard);
        meter.report(flows.get(next));
      }
    }
    return passed;
  }

  private static Driver connect(String device, Arguments arguments) throws Exception {
    if (device.equals("chromium")) {
      // The first argument is "studio", which would open Maestro's web site.
      return Maestro.Companion.web(false, arguments.headless, arguments.screenSize).getDriver();
    }
    if (Files.isDirectory(Path.of(device))) {
      return RecordedDevice.open(Path.of(device));
    }
    if (AdbDevice.isAttached(device)) {
      return AdbDevice.open(device);
    }
    throw new IllegalArgumentException(
        "Device " + device + " was requested, but it is not connected.");
  }

  private static boolean runFlow(Maestro maestro, Path flow, Arguments arguments, int shard)
      throws Exception {
    Map<String, String> env = Env.INSTANCE.withInjectedShellEnvVars(arguments.env);
    env = Env.INSTANCE.withDefaultEnvVars(env, flow.toFile(), null, shard);
    List<MaestroCommand> commands =
        Env.INSTANCE.withEnv(YamlCommandReader.INSTANCE.readCommands(flow), env);
    String name = YamlCommandReader.INSTANCE.getConfig(commands).getName();
    if (name == null) {
      name = flow.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    }
    Orchestra orchestra = orchestra(maestro, flowFolder(arguments, name, shard));
    try {
      Orchestra.FlowResult result =
          BuildersKt.runBlocking(
              EmptyCoroutineContext.INSTANCE, (scope, next) -> orchestra.runFlow(commands, next));
      System.out.println(
          result.getSuccess()
              ? "[Passed] " + name
              : "[Failed] " + name + " (" + describe(result.getDebugOutput().getException()) + ")");
      return result.getSuccess();
    } catch (Exception error) {
      System.out.println("[Failed] " + name + " (" + describe(error) + ")");
      return false;
    }
  }

  /** Named as Maestro names it: NAME, then -shard-N when sharded, then -N when taken. */
  private static Path flowFolder(Arguments arguments, String name, int shard) throws Exception {
    if (arguments.debugOutput == null) {
      return null;
    }
    String base = name.replace('/', '_') + (arguments.shards > 1 ? "-shard-" + (shard + 1) : "");
    Path folder = arguments.debugOutput.resolve(base);
    for (int copy = 2; Files.exists(folder); copy++) {
      folder = arguments.debugOutput.resolve(base + "-" + copy);
    }
    return Files.createDirectories(folder);
  }

  /** Kotlin's default arguments are reached through a constructor that takes a mask of them. */
  private static Orchestra orchestra(Maestro maestro, Path artifacts) throws Exception {
    Constructor<?> constructor =
        Arrays.stream(Orchestra.class.getConstructors())
            .filter(Constructor::isSynthetic)
            .findFirst()
            .orElseThrow();
    List<Class<?>> types = List.of(constructor.getParameterTypes());
    Object[] values = new Object[types.size()];
    for (int i = 0; i < values.length; i++) {
      if (types.get(i) == boolean.class) {
        values[i] = false;
      } else if (types.get(i) == long.class) {
        values[i] = 0L;
      }
    }
    int onCommandFailed = types.indexOf(Function3.class);
    Function3<?, ?, ?, ?> stop = (index, command, error) -> Orchestra.ErrorResolution.FAIL;
    values[0] = maestro;
    values[1] = artifacts;
    values[onCommandFailed] = stop;
    values[values.length - 2] = ~(0b11 | 1 << onCommandFailed);
    return (Orchestra) constructor.newInstance(values);
  }

  private static String describe(Throwable error) {
    if (error instanceof SyntaxError syntax && syntax.getDetail() != null) {
      return syntax.getMessage() + "\n" + syntax.getDetail();
    }
    return error == null ? "a script failed" : String.valueOf(error.getMessage());
  }
}
