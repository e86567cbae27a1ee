// Turns a demo app into the variant that `?variant=JSON` describes. See variants.py.
// It runs before the app, and dresses each screen in the task that draws it.
"use strict";

(() => {
  const variant = JSON.parse(new URLSearchParams(location.search).get("variant"));
  const { trap, ms } = variant;
  const $ = (selector) => document.querySelector(selector);
  const add = (element, place, html) => element.insertAdjacentHTML(place, html);
  const send = fetch.bind(window);
  const SPINNER = '<div role="progressbar" style="height: 8px; background: gray"></div>';

  const timer = (time = ms) => new Promise((resolve) => setTimeout(resolve, time));
  const request = (time = ms) => send(`/wait/${time}`).then((reply) => reply.json());
  // As a message from a server would, this comes with no sign in the browser.
  const push = () => new Promise((resolve) => (AbortSignal.timeout(ms).onabort = resolve));
  const xhr = () =>
    new Promise((resolve) => {
      const call = Object.assign(new XMLHttpRequest(), { onload: resolve });
      call.open("GET", `/wait/${ms}`);
      call.send();
    });
  const signed = async (element, html) => {
    add(element, "afterend", html);
    const sign = element.nextElementSibling;
    await push();
    sign.remove();
  };

  // Each keeps an old value in the element until it resolves.
  const delays = {
    timer: () => timer(),
    request: () => request(),
    xhr,
    debounce: () => timer(ms / 2).then(() => request(ms / 2)),
    spinner: (element) => signed(element, SPINNER),
    updating: (element) => signed(element, "<small>Updating…</small>"),
    async "aria-busy"(element) {
      element.ariaBusy = "true";
      await push();
      element.ariaBusy = null;
    },
    blank(element) {
      element.textContent = "–";
      return push();
    },
  };

  const split = (text) => text.match(/^(\$\d+)(.*)$/).slice(1);
  const markups = {
    plain: (real) => real,
    labelled: (real) => `Total: ${real}`,
    flex: (real) => `<span style="display: flex">${split(real).join("<span>")}</span></span>`,
    spans: (real) => `<span>${split(real).join("</span><span>")}</span>`,
    raised: (real) => `${real.replace(".", "<sup>")}</sup>`,
    struck: (real, decoy) => `<s>${decoy}</s> ${real}`,
    "line-through": (real, decoy) =>
      `<span style="text-decoration: line-through">${decoy}</span> <span>${real}</span>`,
    hidden: (real, decoy) => `<span hidden>${decoy}</span>${real}`,
    "off-screen": (real, decoy) =>
      `<span style="position: absolute; left: -9999px">${decoy}</span><span>${real}</span>`,
  };

  async function dressAmount(element) {
    const real = element.textContent;
    const decoy = ["amount", "label"].includes(trap) ? "$12.00" : "$1,240.00";
    const draw = markups[variant.markup];
    if (variant.delay in delays) {
      element.innerHTML = draw(decoy, "$15.00");
      await delays[variant.delay](element);
    }
    element.innerHTML = draw(real, decoy);
  }

  const labels = {
    price: (button) => button.append(" $12.00"),
    renamed: (button) => (button.textContent = `${button.textContent} now`),
    "aria-label": (button) => (button.ariaLabel = `${button.textContent} securely`),
    icon: (button) => (button.innerHTML = `<i>🔒</i> <span>${button.textContent}</span>`),
    "lost-id"(button) {
      button.append(" securely");
      if (trap === "label") button.id = "submit";
    },
    "second-button"(button) {
      add(button, "afterend", '<button id="express">Express</button>');
      $("#express").onclick = () => button.click();
    },
  };

  // Each keeps some rows, or choices, out of the holder for now.
  const lazy = {
    timer: (_, show) => timer().then(show),
    request: (_, show) => request().then(show),
    spinner: (holder, show) => signed(holder, SPINNER).then(show),
    loading: (holder, show) => signed(holder, "<p>Loading…</p>").then(show),
    "one-by-one"(holder, _, rows) {
      const next = () => {
        holder.append(rows.shift());
        if (rows.length) setTimeout(next, ms / 2);
      };
      setTimeout(next, ms / 2);
    },
    scroll(holder, show) {
      const observer = new IntersectionObserver(([{ isIntersecting }]) => {
        if (!isIntersecting) return;
        observer.disconnect();
        delays.debounce().then(show);
      });
      observer.observe(holder.lastElementChild);
    },
    // app.yaml says how to open this one.
    "show-more"(holder, show) {
      add(holder, "afterend", '<button id="more">Show 2 more</button>');
      $("#more").onclick = ({ target }) => {
        target.remove();
        request().then(show);
      };
    },
    // It does not say how to open these, so in a right twin they hide nothing.
    "load-more"(holder, show) {
      const end = trap === "rows" ? "" : "disabled";
      add(holder, "afterend", `<button ${end}>Load more</button>`);
      if (end) show();
    },
    pager(holder, show) {
      add(holder, "afterend", `<p>Page 1 of ${trap === "rows" ? 2 : 1}</p>`);
      if (trap !== "rows") show();
    },
    folded(holder, _, rows) {
      add(holder, "beforeend", "<details><summary>From other sellers</summary></details>");
      holder.lastElementChild.append(...rows);
      holder.lastElementChild.open = trap !== "rows";
    },
    frame(holder, _, rows) {
      const srcdoc = rows.map((row) => row.outerHTML).join("");
      holder.append(Object.assign(document.createElement("iframe"), { srcdoc }));
    },
    async error(holder, show) {
      add(holder, "afterend", '<p id="sorry">Could not load everything.</p>');
      if (trap === "rows") return;
      await request();
      $("#sorry")?.remove();
      show();
    },
  };

  function holdBack(holder) {
    if (!(variant.rows in lazy)) return;
    const rows = [...holder.children].slice(-2);
    for (const row of rows) row.remove();
    lazy[variant.rows](holder, () => holder.append(...rows), rows);
  }

  // The ids of the outcome's page and of its status, and the words for success and failure.
  const [page, status, good, bad] = {
    pay: ["order_page", "order_status", "Paid", "Declined"],
    remove: [],
    send: ["receipt_page", "receipt_status", "Sent", "Failed"],
    book: ["confirmation_page", "result", "Reserved", "Declined"],
  }[variant.story];
  const fails = trap === "outcome";
  let answer = null;

  function record(entry) {
    const wait = variant.outcome === "plain" ? 0 : ms;
    return fails ? request(wait) : send(`/ledger/${variant.id}/${wait}`, entry);
  }

  window.fetch = async (_, entry) => {
    const before = $("#old") && $("#app").innerHTML;
    if ($("#old")) $("#old").hidden = true;
    answer = record(entry);
    if (variant.outcome === "optimistic") return;
    await answer;
    if (!before || !fails) return;
    $("#app").innerHTML = before.replace("<progress>", "").replace('class="spinner"', "");
    $("#old").hidden = false;
    await new Promise(() => {});
  };

  async function dressOutcome(element) {
    if (element.closest("#old")) return;
    if (variant.outcome === "optimistic") await answer;
    if (fails) element.textContent = bad;
    if (variant.outcome !== "toast") return;
    await timer(2000);
    $("#app").innerHTML = "<main><h1>Home</h1></main>";
  }

  function dressButton(button) {
    labels[variant.label]?.(button);
    if (variant.outcome !== "old-banner" || $("#old")) return;
    const banner = `<div id="${page}"><p id="${status}">${fails ? good : bad}</p></div>`;
    add(document.body, "beforeend", `<div id="old">${banner}</div>`);
  }

  const removals = {
    plain: (entry) => record(entry),
    optimistic(entry, redraw) {
      redraw();
      return record(entry);
    },
    spinner(entry) {
      $("#items").innerHTML = SPINNER;
      return Promise.all([record(entry), push()]);
    },
    async "error-page"(entry) {
      $("#items").innerHTML = "";
      await record(entry);
      if (!fails) return;
      $("#items").innerHTML = "<p>We could not load your basket.</p>";
      await new Promise(() => {});
    },
    async "error-toast"(entry, redraw) {
      redraw();
      await record(entry);
      add($("#app"), "beforeend", `<p role="alert">${fails ? "Removing failed." : "Removed."}</p>`);
      await new Promise(() => {});
    },
  };

  let shownSlot = null;

  async function dressAnswer(element) {
    $("#reserve").disabled = false;
    const isNew = booking.slot !== shownSlot;
    shownSlot = booking.slot;
    if (!isNew || !(variant.delay in delays)) return;
    const real = element.textContent;
    element.textContent = real === "Full" ? "Available" : "Full";
    await delays[variant.delay](element);
    element.textContent = real;
  }

  function shop() {
    basket.length = variant.rows === "scroll" ? 12 : 4;
    if (["amount", "label"].includes(trap)) basket[0].cents += 120000;
    if (trap === "rows") basket.at(-1).name = "Whisky";
    window.remove = async (index) => {
      const [item] = basket.splice(index, 1);
      const body = JSON.stringify({ action: "Remove", item: item.name });
      await removals[variant.outcome]({ method: "POST", body }, showBasket);
      if (fails) basket.splice(index, 0, item);
      showBasket();
    };
    showBasket();
  }

  const prepare = {
    pay: shop,
    remove: shop,
    send() {
      const asked = order;
      if (["amount", "label"].includes(trap)) window.order = () => ({ ...asked(), cents: 124000 });
    },
    book() {
      SLOTS.length = 4;
      for (const place of RESTAURANTS) place.full = SLOTS.slice(0, variant.free ? 2 : 3);
      const dead = variant.dead && (trap === "dead" ? "18:30" : "19:00");
      handlers.slot = (slot) => slot === dead || change({ slot });
    },
  };

  const noises = {
    clock: () => setInterval(() => ($("#noise").textContent = Date.now() % 1e5), 1000),
    poll: async () => {
      for (;;) await request(0).then(() => timer(1000));
    },
    "long-poll": () => request(60000),
    advert: () => add($("#noise"), "afterend", `<section><p>For you</p>${SPINNER}</section>`),
  };

  const dressers = {
    "#total, #confirm_amount": dressAmount,
    "#pay, #confirm, #reserve": dressButton,
    "#items, .chips.slot": holdBack,
    "#status": dressAnswer,
    [`#${status}`]: dressOutcome,
  };
  const dressed = new WeakSet();

  function dress() {
    for (const [selector, dresser] of Object.entries(dressers))
      for (const element of document.querySelectorAll(selector))
        if (!dressed.has(element)) dressed.add(element) && dresser(element);
  }

  addEventListener("DOMContentLoaded", () => {
    new MutationObserver(dress).observe($("#app"), { childList: true });
    add(document.body, "beforeend", '<footer><small id="noise">Demo</small></footer>');
    prepare[variant.story]();
    noises[variant.noise]?.();
  });
})();
