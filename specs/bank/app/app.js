// Harbor Bank: send money to a payee. `?bug=NAME` switches on one fault.
"use strict";

const bug = new URLSearchParams(location.search).get("bug");
const root = document.getElementById("app");

const PAYEES = ["Rowan Ellis", "Rowena Ellis", "Priya Nair", "Marco Díaz", "City Power"];
const KEYS = [..."123456789.0"];
const balances = { Checking: 248000, Savings: 815025 }; // in cents, like every amount here

let draft = null;
let noticeSeen = false;

const dollars = (cents) =>
  (cents / 100).toLocaleString("en-US", { style: "currency", currency: "USD" });
const typedCents = () => Math.round(Number(`0${draft.typed}`) * 100);
const line = (label, id, value) =>
  `<p class="line"><span>${label}</span><b id="${id}">${value}</b></p>`;

// What will really be sent. The confirm dialog shows this, not the draft.
function order() {
  const nextPayee = PAYEES[(PAYEES.indexOf(draft.payee) + 1) % PAYEES.length];
  const otherAccount = draft.account === "Checking" ? "Savings" : "Checking";
  return {
    payee: bug === "wrong_payee" ? nextPayee : draft.payee,
    cents: typedCents() * (bug === "shifted_decimal" ? 10 : 1),
    account: bug === "wrong_account" ? otherAccount : draft.account,
  };
}

function summary(prefix, { payee, cents, account }) {
  return [
    line("To", `${prefix}_payee`, payee),
    line("Amount", `${prefix}_amount`, dollars(cents)),
    line("From", `${prefix}_account`, account),
  ].join("");
}

function home() {
  const card = (name) => `<section class="card ${name}"><span>${name}</span>
    <strong id="${name.toLowerCase()}_balance">${dollars(balances[name])}</strong></section>`;
  const notice = `<div class="veil"><section id="notice" role="dialog" aria-modal="true">
    <h2>Stay safe from scams</h2><p>We will never call to ask for your PIN.</p>
    <button id="notice_close" class="main" data-tap="dismiss">Got it</button></section></div>`;
  return `<main id="home_page"><small>Harbor Bank</small><h1>Your accounts</h1>
    ${Object.keys(balances).map(card).join("")}
    <button id="transfer" class="main" data-tap="payees">Send money</button>
  </main>${noticeSeen ? "" : notice}`;
}

function payees() {
  const entry = (name) => `<button class="payee" data-tap="pick" value="${name}">
    <i>${name.replace(/(\S)\S*\s?/g, "$1")}</i><span data-testid="payee_name">${name}</span></button>`;
  return `<main id="payee_page"><button id="back" class="link" data-tap="home">‹ Accounts</button>
    <h1>Who to?</h1>${PAYEES.map(entry).join("")}</main>`;
}

function transfer() {
  const key = (label) => `<button id="key_${label === "." ? "dot" : label}" data-tap="press"
    value="${label}">${label}</button>`;
  const option = (name) => `<button data-testid="account_option" data-tap="from" value="${name}"
    aria-pressed="${name === draft.account}">${name}</button>`;
  const payable = typedCents() > 0 && typedCents() <= balances[draft.account];
  return `<main id="transfer_page"><button id="back" class="link" data-tap="payees">‹ Payees</button>
    <h2 id="payee">${draft.payee}</h2>
    <div id="amount">${dollars(typedCents())}</div>
    <div class="switch">${Object.keys(balances).map(option).join("")}</div>
    <p class="line"><span id="account">${draft.account}</span>
      <b id="balance">${dollars(balances[draft.account])}</b></p>
    <div id="keypad">${KEYS.map(key).join("")}<button id="key_clear" data-tap="clear">C</button></div>
    <button id="review" class="main" data-tap="review" ${payable ? "" : "disabled"}>Review</button>
  </main>`;
}

function review() {
  return `${transfer()}<div class="veil"><section id="confirm_dialog" role="dialog" aria-modal="true">
    <h2>Send this transfer?</h2><div>${summary("confirm", order())}</div>
    <button id="confirm" class="main" data-tap="send">Send</button>
    <button id="cancel" class="link" data-tap="transfer">Cancel</button></section></div>`;
}

async function send() {
  const sent = order();
  root.innerHTML = `<main id="waiting_page"><h1>Sending…</h1><progress></progress></main>`;
  const body = JSON.stringify({
    action: "Send",
    payee: sent.payee,
    amount: (sent.cents / 100).toFixed(2),
    account: sent.account,
  });
  for (let charges = bug === "double_charge" ? 2 : 1; charges > 0; charges--) {
    balances[sent.account] -= sent.cents;
    await fetch("ledger", { method: "POST", body }).catch(() => {}); // a plain file server has none
  }
  if (bug === "no_receipt") return;
  root.innerHTML = `<main id="receipt_page"><div class="seal">✓</div><h1 id="receipt_status">Sent</h1>
    <section class="slip">${summary("receipt", sent)}
      ${line("New balance", "balance", dollars(balances[sent.account]))}</section>
    <button id="done" class="main" data-tap="home">Done</button></main>`;
}

function edit(fields) {
  draft = { ...draft, ...fields };
  return transfer();
}

// Each gives the page to show next.
const taps = {
  home,
  payees,
  transfer,
  review,
  dismiss() {
    noticeSeen = true;
    return home();
  },
  pick: (payee) => edit({ payee, typed: "", account: "Checking" }),
  from: (account) => edit({ account }),
  clear: () => edit({ typed: "" }),
  press(key) {
    const typed = draft.typed + key;
    return edit(/^\d{0,6}(\.\d{0,2})?$/.test(typed) ? { typed } : {});
  },
};

root.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.tap === "send") send();
  else if (button) root.innerHTML = taps[button.dataset.tap](button.value);
});
root.innerHTML = home();
