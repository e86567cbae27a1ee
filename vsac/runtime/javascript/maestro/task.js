// A script cannot see the screen. So what takes several looks is a generator, which yields each
// request to a loop in the flow, and is sent the answer.

export class Task {
  /** `collect` gives the answer to the request that the flow has just carried out. */
  constructor(steps, collect) {
    Object.assign(this, { steps, collect, isUnderWay: false, request: steps.next().value });
  }

  /** The request to carry out next. Maestro fills in a selector before it asks `wants`. */
  get next() {
    if (this.isUnderWay) this.request = this.steps.next(this.collect(this.request)).value;
    this.isUnderWay = false;
    return this.request ?? {};
  }

  wants(kind) {
    this.isUnderWay = this.next.kind === kind;
    return this.isUnderWay;
  }

  goesOn() {
    return this.next.kind !== undefined;
  }

  /** The request's condition held. */
  yes() {
    this.request.held = true;
    return true;
  }
}
