package vsac.guard;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** One connection to the guard. Android allows no network use on its main thread. */
final class Link {
  private static final int CONNECT_MILLISECONDS = 2000;
  private static final int MAX_MESSAGE_BYTES = 1 << 20;

  private final Socket socket = new Socket();
  private final ExecutorService writer = Executors.newSingleThreadExecutor(Link::daemon);
  private InputStream input;

  static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "vsac-guard");
    thread.setDaemon(true);
    return thread;
  }

  /** Gives the guard's first message. */
  Map<String, String> open(String host, int port, Map<String, Object> hello) throws IOException {
    socket.connect(new InetSocketAddress(host, port), CONNECT_MILLISECONDS);
    socket.setTcpNoDelay(true);
    socket.setKeepAlive(true);
    socket.setSoTimeout(CONNECT_MILLISECONDS);
    input = new BufferedInputStream(socket.getInputStream());
    send(hello);
    Map<String, String> first = receive();
    // From now on, an answer may wait for a person.
    socket.setSoTimeout(0);
    return first;
  }

  synchronized void send(Map<String, Object> message) {
    byte[] line = (Wire.write(message) + "\n").getBytes(StandardCharsets.US_ASCII);
    if (!writer.isShutdown()) {
      writer.execute(() -> write(line));
    }
  }

  Map<String, String> receive() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int each = input.read(); each != '\n'; each = input.read()) {
      if (each < 0 || line.size() > MAX_MESSAGE_BYTES) {
        throw new IOException("the connection has ended");
      }
      line.write(each);
    }
    return Wire.read(line.toString("UTF-8"));
  }

  synchronized void close() {
    writer.shutdownNow();
    try {
      socket.close();
    } catch (IOException alreadyBroken) {
      // Closed either way.
    }
  }

  private void write(byte[] line) {
    try {
      socket.getOutputStream().write(line);
    } catch (IOException broken) {
      close();
    }
  }
}
