package vsac.guard;

import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The app's side of `vsac guard --listen`.
 *
 * <p>While no agent is in control, handlers run at once. Once one is, they run only when the guard
 * allows, and a lost connection blocks them until the guard is back or hands control over.
 */
public final class Guard implements Closeable {
  private static final int RETRY_MILLISECONDS = 500;
  private static final String LOST = "Blocked: there is no connection to the guard.";

  private final String app;
  private final Executor mainThread;
  private String host = "127.0.0.1";
  private int port = 12345;
  private String token;
  private Runnable reporter = () -> {};
  private Consumer<String> feedback = message -> {};

  private boolean controlled;
  private boolean closed;
  private Link link;
  // The app has told the guard its state over the present link.
  private boolean ready;
  // Steps that came while the first connection was being tried; null afterwards.
  private List<Runnable> early;
  private Runnable pending;
  private long lastId;

  /** Handlers and callbacks are run by `mainThread`. Call every method on that thread. */
  public Guard(String app, Executor mainThread) {
    this.app = app;
    this.mainThread = mainThread;
  }

  public Guard address(String host, int port) {
    this.host = host;
    this.port = port;
    return this;
  }

  public Guard token(String token) {
    this.token = token;
    return this;
  }

  /** Take it that an agent is in control from the start, even if no guard answers. */
  public synchronized Guard required() {
    controlled = true;
    return this;
  }

  /** Called on each connection, to observe all of the app's present state. */
  public Guard onConnect(Runnable reporter) {
    this.reporter = reporter;
    return this;
  }

  /** Called with the reason whenever a handler is not run, or an observation is rejected. */
  public Guard onFeedback(Consumer<String> feedback) {
    this.feedback = feedback;
    return this;
  }

  /** Looks for a guard in the background, now and whenever there is none. */
  public synchronized Guard start() {
    early = new ArrayList<>();
    Link.daemon(this::keepConnected).start();
    return this;
  }

  public synchronized boolean isAgentInControl() {
    return controlled;
  }

  /** This is the state now. */
  public void observe(State... states) {
    tell("observe", State.update(states));
  }

  /** These instances are gone. */
  public void remove(State... states) {
    tell("remove", State.update(states));
  }

  /** These are all the instances. The generated classes of lists call this in `list`. */
  public void list(String predicate, Iterable<? extends State> instances) {
    List<Object> rows = new ArrayList<>();
    for (State each : instances) {
      rows.add(each.values);
    }
    tell("list", Collections.singletonMap(predicate, rows));
  }

  /** Runs the handler at most once: now if no agent is in control, or else when it is allowed. */
  public void run(Step step, Runnable handler) {
    if (isAbsent()) {
      handler.run();
    } else {
      ask(step, handler);
    }
  }

  /** A listener of any interface that runs only when its step is allowed. */
  public <T> T wrap(Class<T> type, Supplier<Step> step, T listener) {
    return wrapWithArguments(type, arguments -> step.get(), listener);
  }

  /** As `wrap`, for a step that depends on what the listener is called with. */
  public <T> T wrapWithArguments(Class<T> type, Function<Object[], Step> step, T listener) {
    InvocationHandler gate =
        (proxy, method, arguments) -> {
          if (method.getDeclaringClass() == Object.class) {
            boolean same = method.getName().equals("equals") && arguments[0] == proxy;
            return same ? Boolean.TRUE : call(method, listener, arguments);
          }
          if (isAbsent()) {
            return call(method, listener, arguments);
          }
          ask(step.apply(arguments), () -> call(method, listener, arguments));
          // The event is consumed, so that nothing else acts on it.
          return method.getReturnType() == boolean.class ? Boolean.TRUE : null;
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, gate));
  }

  /** Stops connecting. If an agent is in control, handlers stay blocked. */
  @Override
  public synchronized void close() {
    closed = true;
    if (link != null) {
      link.close();
    }
  }

  private synchronized boolean isAbsent() {
    return !controlled && early == null;
  }

  private synchronized void tell(String kind, Map<String, ?> update) {
    if (link != null) {
      Map<String, Object> message = new LinkedHashMap<>();
      // Its answer matters only if it is a complaint.
      message.put("id", 0);
      message.put(kind, update);
      link.send(message);
    }
  }

  private synchronized void ask(Step step, Runnable handler) {
    if (early != null) {
      early.add(() -> run(step, handler));
    } else if (link == null || !ready) {
      complain(LOST);
    } else if (pending != null) {
      complain("Blocked: the step before this one is still being judged.");
    } else {
      Map<String, Object> message = new LinkedHashMap<>(step.event);
      message.put("id", ++lastId);
      pending = handler;
      link.send(message);
    }
  }

  private void keepConnected() {
    Map<String, Object> hello = new LinkedHashMap<>();
    hello.put("type", "hello");
    hello.put("version", 1);
    hello.put("app", app);
    hello.put("token", token);
    while (!isClosed()) {
      Link attempt = new Link();
      try {
        Map<String, String> message = attempt.open(host, port, hello);
        while (take(attempt, message)) {
          message = attempt.receive();
        }
      } catch (IOException lost) {
        // Whether that blocks depends on who was last in control.
      } finally {
        attempt.close();
        lose();
      }
      try {
        Thread.sleep(RETRY_MILLISECONDS);
      } catch (InterruptedException stopped) {
        return;
      }
    }
  }

  private synchronized boolean isClosed() {
    return closed;
  }

  /** False if the connection is to end. */
  private synchronized boolean take(Link from, Map<String, String> message) {
    if (message.containsKey("error")) {
      // A guard is there, so an agent may be too.
      controlled = true;
      complain("Blocked: the guard refused the connection: " + message.get("error"));
      return false;
    }
    if (message.containsKey("Agent_Control")) {
      controlled = !message.get("Agent_Control").equals("false");
      if (controlled && link == null) {
        link = from;
        mainThread.execute(() -> report(from));
      }
    } else if (message.containsKey("verdict")) {
      Runnable handler = String.valueOf(lastId).equals(message.get("id")) ? pending : null;
      if (handler != null) {
        pending = null;
      }
      if (!message.get("verdict").equals("allow")) {
        complain(message.get("message"));
      } else if (handler != null) {
        mainThread.execute(handler);
      }
    }
    return !closed;
  }

  private void report(Link to) {
    reporter.run();
    synchronized (this) {
      ready = link == to;
    }
    replayEarlySteps();
  }

  private synchronized void lose() {
    link = null;
    ready = false;
    if (pending != null) {
      // It may have been allowed, but it is never asked for again.
      pending = null;
      complain(LOST);
    }
    if (early != null) {
      mainThread.execute(this::replayEarlySteps);
    }
  }

  private void replayEarlySteps() {
    List<Runnable> steps;
    synchronized (this) {
      steps = early == null ? Collections.<Runnable>emptyList() : early;
      early = null;
    }
    for (Runnable each : steps) {
      each.run();
    }
  }

  private void complain(String message) {
    mainThread.execute(() -> feedback.accept(message));
  }

  private static Object call(Method method, Object listener, Object[] arguments) {
    try {
      method.setAccessible(true);
      return method.invoke(listener, arguments);
    } catch (InvocationTargetException thrown) {
      throw Guard.<RuntimeException>unchanged(thrown.getCause());
    } catch (IllegalAccessException error) {
      throw new IllegalStateException(error);
    }
  }

  /** A listener's exception goes on as it is, as if there were no wrapper. */
  @SuppressWarnings("unchecked")
  private static <E extends Throwable> E unchanged(Throwable thrown) throws E {
    throw (E) thrown;
  }
}
