// Corner Shop: a basket and a checkout. `?bug=NAME` switches on one fault.
"use strict";

const bug = new URLSearchParams(location.search).get("bug");
const view = document.getElementById("app");

const basket = [
  ["🥖", "Sourdough loaf", 550],
  ["🥛", "Oat milk", 329],
  ["🥑", "Avocados", 480],
  ["🧀", "Aged cheddar", 725],
  ["🍅", "Vine tomatoes", 399],
  ["☕", "Coffee beans", 1250],
  ["🍯", "Wild honey", 890],
  ["🍋", "Lemons", 215],
  ["🍝", "Linguine", 279],
  ["🍫", "Dark chocolate", 345],
  ["🍓", "Strawberries", 499],
  ["🍵", "Green tea", 610],
].map(([icon, name, cents]) => ({ icon, name, cents }));

const price = (cents) => `$${(cents / 100).toFixed(2)}`;
const sum = () => basket.reduce((total, item) => total + item.cents, 0);
const charge = () => sum() + (bug === "overcharge" ? 499 : 0);
const onTap = (id, handler) => document.getElementById(id).addEventListener("click", handler);

// A plain file server has no ledger, and the shop works there too.
const record = (entry) =>
  fetch("ledger", { method: "POST", body: JSON.stringify(entry) }).catch(() => {});

function showBasket() {
  const row = ({ icon, name, cents }) => `<li data-testid="item"><i>${icon}</i>
    <div><b data-testid="item_name">${name}</b><span data-testid="item_price">${price(cents)}</span></div>
    <button data-testid="item_remove">Remove</button></li>`;
  view.innerHTML = `<main id="basket_page"><header><small>Corner Shop</small><h1>Basket</h1></header>
    <ul id="items">${basket.map(row).join("")}</ul>
    <p class="sum"><span>Subtotal</span><b id="subtotal">${price(sum())}</b></p>
    <button id="checkout" class="go" ${basket.length ? "" : "disabled"}>Check out</button></main>`;
  view.querySelectorAll("li button").forEach((button, index) => {
    button.addEventListener("click", () => remove(index));
  });
  onTap("checkout", showCheckout);
}

async function remove(tapped) {
  const [item] = basket.splice(bug === "wrong_row" ? (tapped + 1) % basket.length : tapped, 1);
  showBasket();
  await record({ action: "Remove", item: item.name });
}

function showCheckout() {
  view.innerHTML = `<main id="checkout_page"><header><button id="back">‹ Basket</button><h1>Checkout</h1></header>
    <ul><li><i>🚲</i><div><b>Free delivery</b><span>12 Orchard Lane</span></div></li>
      <li><i>💳</i><div><b>Visa</b><span>ending in 4242</span></div></li></ul>
    <p class="sum"><span>Total</span><b id="total">${price(charge())}</b></p>
    <button id="pay" class="go">Pay</button></main>`;
  scrollTo(0, 0);
  onTap("back", showBasket);
  onTap("pay", pay);
}

async function pay({ target }) {
  target.disabled = true;
  await record({ action: "Pay", total: (charge() / 100).toFixed(2), items: basket.length });
  view.innerHTML = `<main id="order_page"><header><i>🛍️</i><h1 id="order_status">Paid</h1></header>
    <p class="sum"><span>Charged</span><b id="order_total">${price(charge())}</b></p></main>`;
}

function showOffer() {
  const sheet = document.createElement("aside");
  sheet.innerHTML = `<section id="offer" role="dialog" aria-modal="true"><h2>Fresh picks, weekly</h2>
    <p>Get our seasonal recipes in your inbox.</p><button id="offer_close" class="go">No thanks</button></section>`;
  document.body.append(sheet);
  onTap("offer_close", () => sheet.remove());
}

showBasket();
showOffer();
