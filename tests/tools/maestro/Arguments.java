import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The part of Maestro's command line that vsac uses. Anything else is refused. */
final class Arguments {
  String command = "";
  List<String> devices = List.of();
  int shards = 1;
  String platform;
  boolean headless;
  String screenSize;
  Path debugOutput;
  final Map<String, String> env = new LinkedHashMap<>();
  final List<Path> flows = new ArrayList<>();

  Arguments(String[] words) {
    boolean flatten = false;
    for (Iterator<String> rest = List.of(words).iterator(); rest.hasNext(); ) {
      String word = rest.next();
      switch (word) {
        case "--device", "--udid" -> devices = List.of(rest.next().split(","));
        case "--shard-split" -> shards = Integer.parseInt(rest.next());
        case "-p", "--platform" -> platform = rest.next();
        case "--headless" -> headless = true;
        case "--screen-size" -> screenSize = rest.next();
        case "--debug-output" -> debugOutput = Path.of(rest.next());
        case "--flatten-debug-output" -> flatten = true;
        case "--no-ansi" -> {}
        case "-e", "--env" -> {
          String[] pair = rest.next().split("=", 2);
          env.put(pair[0], pair[1]);
        }
        case "-v", "--version" -> command = "version";
        default -> positional(word);
      }
    }
    if (command.equals("check-syntax") && flows.size() != 1) {
      throw new IllegalArgumentException("check-syntax takes one file");
    }
    if (debugOutput != null && !flatten) {
      throw new IllegalArgumentException("--debug-output needs --flatten-debug-output here");
    }
  }

  private void positional(String word) {
    if (word.startsWith("-")) {
      throw new IllegalArgumentException("Unknown option: " + word);
    } else if (command.isEmpty()) {
      command = word;
    } else {
      flows.add(Path.of(word).toAbsolutePath());
    }
  }
}
