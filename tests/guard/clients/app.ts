// An app on the TypeScript library. It lists what it does.

import { connect } from "./guard";

let amount = 0;
let paid = false;

function log(line: string): void {
  const item = document.createElement("li");
  item.textContent = line;
  document.getElementById("log")?.append(item);
}

function onClick(id: string, listener: () => void): void {
  document.getElementById(id)?.addEventListener("click", listener);
}

const guard = connect({
  url: `ws://127.0.0.1:${new URLSearchParams(location.search).get("port")}`,
  onFeedback: (message) => log(`feedback ${message}`),
  onConnect: () => {
    guard.observe({ Payment: { amount }, Receipt: { paid } });
    guard.list({ Item: [{ name: "Tea", price: 4.1 }] });
    log("connected");
  },
});

for (const [id, value] of [["right", 25], ["wrong", 250]] as const) {
  const choose = () => {
    amount = value;
    log(`ran amount ${amount}`);
  };
  onClick(id, guard.wrap(() => ({ propose: { Payment: { amount: value } } }), choose));
}

function pay(): void {
  paid = true;
  guard.observe({ Receipt: { paid } });
  log(`ran pay ${amount}`);
}

onClick("pay", guard.wrap(() => ({ attempt: "Pay" }), pay));
onClick("done", () => guard.run({ attempt: "Done" }, () => log("ran done")));

export function mistakes(): void {
  // @ts-expect-error: no such variable
  guard.observe({ Payment: { amuont: 1 } });
  // @ts-expect-error: no such action
  guard.run({ attempt: "Refund" }, pay);
  // @ts-expect-error: an action on a row needs its target
  guard.run({ attempt: "Remove" }, pay);
  // @ts-expect-error: not a list
  guard.list({ Payment: [] });
}
