package phone;

import com.google.gson.Gson;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Scanner;

/**
 * The line to Python: JSON arrays on standard input and output. Each side answers a request with
 * ["answer", VALUE], and may make requests of its own meanwhile.
 */
final class Line {
  interface Server {
    Object perform(String command, List<String> words) throws Exception;
  }

  private static final Gson GSON = new Gson();
  private static final Scanner IN = new Scanner(System.in, StandardCharsets.UTF_8);
  private static final PrintStream OUT =
      new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
  private static Server server;

  static void serve(Server performer) {
    server = performer;
    System.setOut(System.err);
    awaitAnswer();
  }

  /** An answer of null means that the phone has gone. */
  static String ask(Object... request) {
    send(request);
    return Objects.requireNonNull(awaitAnswer(), "the phone has gone");
  }

  private static String awaitAnswer() {
    while (IN.hasNextLine()) {
      List<String> words = Arrays.asList(GSON.fromJson(IN.nextLine(), String[].class));
      if (words.get(0).equals("answer")) {
        return words.get(1);
      }
      try {
        send("answer", server.perform(words.get(0), words.subList(1, words.size())));
      } catch (Exception | LinkageError failure) {
        failure.printStackTrace();
        send("failure", failure.toString());
      }
    }
    // Robolectric's own ending would only take time.
    System.exit(0);
    return null;
  }

  private static void send(Object... message) {
    // JUnit has left a line unfinished.
    OUT.println("\n" + GSON.toJson(message));
  }
}
