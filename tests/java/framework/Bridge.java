package standin;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import vsac.runtime.Json;

/** The line to instrumented.py: a JSON request on standard output, its answer on standard input. */
public final class Bridge {
  private static final Gson GSON = new Gson();
  private static final BufferedReader ANSWERS =
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));

  /** An answer of null means that the phone has gone. */
  public static String ask(Object... request) {
    System.out.println(Json.ascii(Arrays.asList(request)));
    return Objects.requireNonNull(read(String.class), "the phone has gone");
  }

  static <T> T read(Class<T> type) {
    try {
      return GSON.fromJson(ANSWERS.readLine(), type);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
