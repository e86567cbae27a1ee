// Tablebook: find a restaurant and reserve a table. `?bug=NAME` switches on one fault.
"use strict";

const bug = new URLSearchParams(location.search).get("bug");
const app = document.getElementById("app");

const SLOTS = ["17:30", "18:00", "18:30", "19:00", "19:30", "20:00", "20:30", "21:00"];
const RESTAURANTS = [
  {
    name: "Chez Ada",
    cuisine: "French",
    icon: "🥐",
    rating: 4.8,
    full: ["17:30", "18:00", "20:00"],
  },
  { name: "Chez Ida", cuisine: "Belgian", icon: "🧇", rating: 4.1, full: ["20:30"] },
  {
    name: "Sakura",
    cuisine: "Japanese",
    icon: "🍣",
    rating: 4.9,
    full: ["17:30", "18:00", "18:30"],
  },
  { name: "Casa Verde", cuisine: "Mexican", icon: "🌮", rating: 4.5, full: ["19:00", "19:30"] },
  { name: "Olive & Thyme", cuisine: "Greek", icon: "🥗", rating: 4.4, full: [] },
];

let restaurant = null;
let booking = null;
let promoSeen = false;

function dayFromNow(offset) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + offset);
}

function dayLabel(offset) {
  const short = dayFromNow(offset).toLocaleDateString("en-US", { month: "short", day: "numeric" });
  return ["Today", "Tomorrow"][offset] ?? short;
}

function clock(slot) {
  const [hour, minute] = slot.split(":");
  return `${hour - 12}:${minute} PM`;
}

const bookedDay = () => dayFromNow(booking.day + (bug === "wrong_day" ? 1 : 0));
const bookedDate = () => bookedDay().toLocaleDateString("en-US", { dateStyle: "medium" });
const row = (label, id, value) => `<div><dt>${label}</dt><dd id="${id}">${value}</dd></div>`;

function chips(kind, values, label, chosen) {
  const chip = (value) => `<button class="chip" data-testid="${kind}" data-do="${kind}"
    data-value="${value}" aria-pressed="${value === chosen}">${label(value)}</button>`;
  return `<div class="chips ${kind}">${values.map(chip).join("")}</div>`;
}

function showSearch() {
  app.innerHTML = `<main id="search_page">
    <p class="eyebrow">Tablebook</p>
    <h1>Where to tonight?</h1>
    <input id="search" type="search" placeholder="Restaurant or cuisine" autocomplete="off">
    <ul id="results"></ul>
  </main>`;
  listResults("");
}

function listResults(query) {
  const words = query.trim().toLowerCase();
  const card = (place, index) =>
    `${place.name} ${place.cuisine}`.toLowerCase().includes(words)
      ? `<li data-testid="restaurant" data-do="open" data-value="${index}">
          <span class="icon">${place.icon}</span>
          <span><b data-testid="restaurant_name">${place.name}</b>
            <small data-testid="restaurant_cuisine">${place.cuisine}</small></span>
          <em>★ ${place.rating}</em></li>`
      : "";
  document.getElementById("results").innerHTML =
    RESTAURANTS.map(card).join("") || `<li id="no_results">Nothing found</li>`;
}

function showRestaurant() {
  const promo = `<div class="scrim"><section id="promo" role="dialog" aria-modal="true">
    <span class="icon">🥂</span><h2>Join Tablebook Plus</h2>
    <p>First pick of the best tables, every week.</p>
    <button id="promo_close" class="primary" data-do="dismiss">Not now</button></section></div>`;
  app.innerHTML = `<main id="restaurant_page">
    <button id="back" class="back" data-do="search">‹ Search</button>
    <div class="hero">${restaurant.icon}</div>
    <h1 id="title">${restaurant.name}</h1>
    <dl>${row("Cuisine", "cuisine", restaurant.cuisine)}${row("Rating", "rating", restaurant.rating)}</dl>
    <button id="book" class="primary" data-do="book">Find a table</button>
  </main>${promoSeen ? "" : promo}`;
}

function showBooking() {
  const free = booking.slot && !restaurant.full.includes(booking.slot);
  const status = booking.slot ? (free ? "Available" : "Full") : "Pick a time";
  app.innerHTML = `<main id="booking_page">
    <button id="back" class="back" data-do="restaurant">‹ ${restaurant.name}</button>
    <h3>Day</h3>${chips("day", [0, 1, 2, 3], dayLabel, booking.day)}
    <h3>Time</h3>${chips("slot", SLOTS, clock, booking.slot)}
    <h3>Party</h3>${chips("party", [1, 2, 3, 4, 5, 6], String, booking.guests)}
    <dl data-status="${status}">
      ${row("Date", "date", bookedDate())}
      ${row("Time", "time", booking.slot ? clock(booking.slot) : "–")}
      ${row("Guests", "guests", booking.guests)}
      ${row("Table", "status", status)}
    </dl>
    <button id="reserve" class="primary" data-do="reserve" ${free ? "" : "disabled"}>Reserve</button>
  </main>`;
}

async function reserve() {
  app.innerHTML = `<main id="waiting_page" class="centered"><div class="spinner"></div>
    <p>Asking the restaurant…</p></main>`;
  const entry = {
    action: "Reserve",
    restaurant: restaurant.name,
    date: bookedDay().toLocaleDateString("sv"),
    time: booking.slot,
    guests: booking.guests,
  };
  // The app also works from a plain file server, which has no ledger.
  await fetch("ledger", { method: "POST", body: JSON.stringify(entry) }).catch(() => {});
  if (bug === "no_confirmation") return;
  app.innerHTML = `<main id="confirmation_page" class="centered">
    <div class="tick">✓</div><h1 id="result">Reserved</h1>
    <dl>
      ${row("Restaurant", "confirmed_name", restaurant.name)}
      ${row("Date", "confirmed_date", bookedDate())}
      ${row("Time", "confirmed_time", clock(booking.slot))}
      ${row("Guests", "confirmed_guests", booking.guests)}
    </dl>
    <button id="done" class="primary" data-do="search">Done</button>
  </main>`;
}

function change(choice) {
  booking = { ...booking, ...choice };
  showBooking();
}

const handlers = {
  search: showSearch,
  restaurant: showRestaurant,
  reserve,
  open(index) {
    const slip = bug === "wrong_restaurant" ? 1 : 0;
    restaurant = RESTAURANTS[(Number(index) + slip) % RESTAURANTS.length];
    showRestaurant();
  },
  dismiss() {
    promoSeen = true;
    showRestaurant();
  },
  book: () => change({ day: 0, slot: null, guests: 2 }),
  day: (offset) => change({ day: Number(offset) }),
  slot: (slot) => change({ slot: bug === "late_slot" ? "19:30" : slot }),
  party: (guests) => change({ guests: Number(guests) }),
};

app.addEventListener("click", (event) => {
  const control = event.target.closest("[data-do]");
  if (control) handlers[control.dataset.do](control.dataset.value);
});
app.addEventListener("input", (event) => listResults(event.target.value));
showSearch();
