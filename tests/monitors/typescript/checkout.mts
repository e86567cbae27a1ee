import { BlockedError } from "./bank/javascript/app.js";
import { Monitor } from "./bank/javascript/balance.monitor.js";
import { Monitor as Forms } from "./everything/javascript/forms.monitor.js";
import { Monitor as Reserve } from "./tablebook/javascript/reserve.monitor.js";

declare const process: { env: { TZ: string } };

const monitor = new Monitor({ payee: "Rowan Ellis", amount: 12.5 });
monitor.observe({
  Transfer: { payee: "Rowan Ellis", amount: "$125", account: "Checking" },
  Account: { balance: 100 },
});
console.log(monitor.attempt("Send").message);

monitor.observe({ Transfer: { amount: 12.5 } });
console.log(monitor.enforce("Send").message);
try {
  monitor.enforce("Send");
} catch (error) {
  if (error instanceof BlockedError) console.log(`${error.name}: ${error.verdict.message}`);
}

const resumed = new Monitor({ payee: "Rowan Ellis", amount: "12.50" }, { resume: monitor.state });
resumed.observe({ Receipt: { sent: true }, Account: { balance: "$87.50" } });
console.log(resumed.unmet("R1")[0]?.op, resumed.attempt("Done").allowed);
try {
  new Monitor({ payee: "Priya", amount: 12.5 }, { resume: monitor.state });
} catch (error) {
  console.log(String(error));
}

const sends = (amount: number) =>
  new Monitor().permits("Send", {
    expect: { Transfer: { payee: "Priya Nair", amount, account: "Checking" } },
  }).allowed;
console.log(sends(40), sends(Number.NaN), sends(4e21));

// These two zones never have the same date, so the second is past midnight.
process.env.TZ = "Etc/GMT+12";
const booking = new Reserve();
for (const zone of ["Etc/GMT+12", "Etc/GMT-14"]) {
  process.env.TZ = zone;
  booking.observe({ ReserveInfo: { date: "Tomorrow" } });
  console.log(booking.unmet("R1").some((x) => x.variable === "date" && x.observed !== null));
}

export function mistakes(forms: Forms) {
  // @ts-expect-error: the app has no such action
  monitor.attempt("Sned");
  // @ts-expect-error: nor such an account
  monitor.observe({ Transfer: { account: "Chequing" } });
  // @ts-expect-error: nor such a variable
  monitor.observe({ Transfer: { amonut: 1 } });
  // @ts-expect-error: the spec has no such parameter
  new Monitor({ payer: "Ada" });
  // @ts-expect-error: this action is made on a row
  forms.attempt("Delete");
  // @ts-expect-error: this predicate is no list
  forms.list({ Form: [] });
  forms.list({ Task: [{ title: "Pack" }] });
  forms.attempt("Delete", { target: { title: "Pack" } });
}
