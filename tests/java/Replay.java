import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.ToNumberPolicy;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import vsac.runtime.Dump;
import vsac.runtime.Failure;
import vsac.runtime.Json;
import vsac.runtime.Monitor;
import vsac.runtime.Node;
import vsac.runtime.Screen;
import vsac.runtime.Values;
import vsac.runtime.Verdict;

/** Reads one run of a monitor a line, as JSON, and prints the answers to its events. */
@SuppressWarnings("unchecked")
final class Replay {
  private static final Gson GSON =
      new GsonBuilder().setObjectToNumberStrategy(ToNumberPolicy.BIG_DECIMAL).create();

  private Replay() {}

  public static void main(String[] arguments) throws Exception {
    BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    for (String line; (line = lines.readLine()) != null; ) {
      System.out.println(Json.ascii(play(GSON.fromJson(line, Map.class))));
    }
  }

  private static Object play(Map<String, Object> run) throws ReflectiveOperationException {
    Monitor monitor;
    try {
      monitor =
          (Monitor)
              Class.forName(get(run, "monitor"))
                  .getConstructor(Map.class, LocalDate.class)
                  .newInstance(run.get("given"), LocalDate.parse(get(run, "today")));
    } catch (java.lang.reflect.InvocationTargetException refusal) {
      return refusal.getCause().getMessage();
    }
    List<Object> answers = new ArrayList<>();
    for (Map<String, Object> event : Replay.<List<Map<String, Object>>>get(run, "events")) {
      try {
        answers.add(answer(monitor, event));
      } catch (IllegalArgumentException refusal) {
        answers.add(Collections.singletonMap("error", refusal.getMessage()));
      }
    }
    return answers;
  }

  private static Object answer(Monitor monitor, Map<String, Object> event) {
    if (event.containsKey("value")) {
      return Values.toJson(monitor.value(get(event, "value")));
    }
    if (event.containsKey("roadmap")) {
      return json("allow", monitor.roadmap(), null, Collections.emptyList());
    }
    Verdict verdict = verdict(monitor, event);
    String kind = verdict.kind.name().toLowerCase(Locale.ROOT);
    return json(kind, verdict.message, verdict.rule, verdict.failed);
  }

  private static Verdict verdict(Monitor monitor, Map<String, Object> event) {
    for (String key : event.keySet()) {
      switch (key) {
        case "observe":
          return monitor.observe(get(event, key));
        case "remove":
          return monitor.remove(get(event, key));
        case "list":
          return monitor.list(get(event, key));
        case "propose":
          return monitor.propose(get(event, key));
        case "attempt":
          return monitor.attempt(get(event, key), get(event, "expect"), get(event, "target"));
        case "permits":
          return monitor.permits(get(event, key), get(event, "expect"), get(event, "target"));
        case "screen":
          return monitor.screen(Dump.parse(get(event, key)));
        case "tree":
          Map<String, Object> tree = get(event, key);
          Node root = GSON.fromJson(GSON.toJsonTree(tree.get("root")), Node.class);
          return monitor.screen(new Screen(root, get(tree, "platform")));
        default:
      }
    }
    throw new AssertionError("no event in " + event);
  }

  private static Object json(String kind, String message, String rule, List<Failure> failed) {
    Map<String, Object> json = new HashMap<>();
    json.put("verdict", kind);
    json.put("message", message);
    json.put("rule", rule);
    json.put("failed", failed.stream().map(Failure::toJson).collect(Collectors.toList()));
    return json;
  }

  private static <T> T get(Map<String, Object> map, String key) {
    return (T) map.get(key);
  }
}
