// The app's side of `vsac guard --listen`, for React Native and the web.

export interface GuardOptions {
  /** Default: ws://127.0.0.1:12346 */
  url?: string;
  token?: string;
  /** Take it that an agent is in control from the start, even if no guard answers. */
  required?: boolean;
  /** Called on each connection, to observe all of the app's present state. */
  onConnect?: () => void;
  /** Called with the reason whenever a handler is not run, or an observation is rejected. */
  onFeedback?: (message: string) => void;
}

/** Values by predicate. A variable that is left out keeps its value; null is unknown. */
export type Update<State> = { [Name in keyof State]?: State[Name] };

interface Message {
  Agent_Control?: boolean;
  error?: string;
  id?: number;
  verdict?: string;
  message?: string;
}

const RETRY_MS = 500;
const CONNECT_MS = 2000;
const LOST = "Blocked: there is no connection to the guard.";

/**
 * While no agent is in control, handlers run at once. Once one is, they run only when the guard
 * allows, and a lost connection blocks them until the guard is back or hands control over.
 */
export class Client<State, Lists extends keyof State, Attempt> {
  private readonly app: string;
  private readonly options: GuardOptions;
  private controlled: boolean;
  private closed = false;
  private socket: WebSocket | null = null;
  private greeted = false;
  // Steps that came while the first connection was being tried; null afterwards.
  private early: (() => void)[] | null = [];
  private pending: (() => void) | null = null;
  private lastId = 0;

  constructor(app: string, options: GuardOptions) {
    this.app = app;
    this.options = options;
    this.controlled = options.required === true;
    this.connect();
  }

  get agentInControl(): boolean {
    return this.controlled;
  }

  /** This is the state now. */
  observe(update: Update<State>): void {
    this.send({ id: 0, observe: update });
  }

  /** These instances are gone. */
  remove(update: Update<State>): void {
    this.send({ id: 0, remove: update });
  }

  /** These are all the instances, in order. */
  list(lists: { [Name in Lists]?: readonly State[Name][] }): void {
    this.send({ id: 0, list: lists });
  }

  /** Runs the handler at most once: now if no agent is in control, or else when it is allowed. */
  run(step: Attempt | { propose: Update<State> }, handler: () => void): void {
    if (this.early) {
      this.early.push(() => this.run(step, handler));
    } else if (!this.controlled) {
      handler();
    } else if (!this.greeted) {
      this.options.onFeedback?.(LOST);
    } else if (this.pending) {
      this.options.onFeedback?.("Blocked: the step before this one is still being judged.");
    } else {
      this.send({ ...step, id: ++this.lastId });
      this.pending = handler;
    }
  }

  /** A listener that runs only when its step is allowed. */
  wrap<Arguments extends unknown[], Result>(
    step: (...args: Arguments) => Attempt | { propose: Update<State> },
    listener: (...args: Arguments) => Result,
  ): (...args: Arguments) => Result | undefined {
    return (...args) => {
      if (!this.controlled && !this.early) return listener(...args);
      // A form would be sent by the browser itself, whatever the guard goes on to say.
      const event = args[0] as { type?: string; preventDefault?: () => void } | undefined;
      if (event?.type === "submit") event.preventDefault?.();
      this.run(step(...args), () => listener(...args));
      return undefined;
    };
  }

  /** Stops connecting. If an agent is in control, handlers stay blocked. */
  close(): void {
    this.closed = true;
    this.socket?.close();
  }

  private connect(): void {
    if (this.closed) return;
    const socket = new WebSocket(this.options.url ?? "ws://127.0.0.1:12346");
    const patience = setTimeout(() => this.lose(socket), CONNECT_MS);
    this.socket = socket;
    socket.onopen = () => {
      const hello = { type: "hello", version: 1, app: this.app, token: this.options.token };
      socket.send(JSON.stringify(hello));
    };
    socket.onmessage = (event) => {
      clearTimeout(patience);
      if (this.socket === socket) this.take(JSON.parse(String(event.data)));
    };
    socket.onclose = socket.onerror = () => {
      clearTimeout(patience);
      this.lose(socket);
    };
  }

  private take(message: Message): void {
    if (message.error !== undefined) {
      // A guard is there, so an agent may be too.
      this.controlled = true;
      this.options.onFeedback?.(`Blocked: the guard refused the connection: ${message.error}`);
    } else if (message.Agent_Control !== undefined) {
      this.controlled = message.Agent_Control !== false;
      if (this.controlled && !this.greeted) {
        this.greeted = true;
        this.options.onConnect?.();
      }
      this.replayEarlySteps();
    } else if (message.verdict !== undefined) {
      const handler = message.id === this.lastId ? this.pending : null;
      if (handler) this.pending = null;
      if (message.verdict === "allow") handler?.();
      else this.options.onFeedback?.(message.message ?? "");
    }
  }

  private lose(socket: WebSocket): void {
    if (this.socket !== socket) return;
    const unanswered = this.pending;
    this.socket = this.pending = null;
    this.greeted = false;
    socket.close();
    if (!this.closed) setTimeout(() => this.connect(), RETRY_MS);
    // It may have been allowed, but it is never asked for again.
    if (unanswered) this.options.onFeedback?.(LOST);
    this.replayEarlySteps();
  }

  private replayEarlySteps(): void {
    const steps = this.early ?? [];
    this.early = null;
    for (const step of steps) step();
  }

  private send(message: object): void {
    // An undefined value must not be left out, or the old one would stand.
    if (this.greeted) this.socket?.send(JSON.stringify(message, (_, value) => value ?? null));
  }
}
