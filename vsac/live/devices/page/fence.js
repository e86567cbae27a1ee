// Keeping a form from being sent but on its action's permit. Requests are stopped in fence.py.

// The actions that were stopped, to be told with the next answer.
const held = [];
// The buttons of the actions that the latest gesture does not make, each with the action's name.
let fenced = [];
// The action that a key is making, and whether its values have moved since.
let keyed = null;

function fence({ token, buttons }) {
  keyed = null;
  if (token !== latest.token) return;
  const buttonAt = (ref) =>
    lineage(latest.seen[ref].element).find((each) => each.matches("button, input"));
  const all = buttons.map(([ref, action]) => ({ button: buttonAt(ref), action }));
  // Two buttons may share a form, so that the permitted one, with no name here, looks like the other.
  const open = all.filter(({ action }) => !action).map(({ button }) => button?.form);
  fenced = all.filter(({ button }) => submits(button) && !open.includes(button.form));
  for (const { button } of fenced) fenceRoot(button.getRootNode());
}

const submits = (button) => button?.form && /submit|image/.test(button.type);
// All by which a server can tell one button of a form from another.
const intent = (button) =>
  String([button.name && [button.name, button.value], button.getAttribute("formaction")]);

function swallow(event) {
  event.stopImmediatePropagation();
  if (event.cancelable) event.preventDefault();
}

function hold(event, action) {
  swallow(event);
  if (action) held.push(action);
}

// A press or Enter runs the page's handlers before its click, and they may change a total.
function watchPins({ pinned, whole }) {
  const elements = whole ? [] : pinned.map((ref) => latest.seen[ref].element);
  const said = () => elements.map((element) => element.textContent).join("\n");
  const before = said();
  return () => said() !== before;
}

function screenKeyed(event) {
  const key = keyed;
  keyed = null;
  if (key?.moved()) hold(event, key.action);
}

function screenSubmit(event) {
  screenKeyed(event);
  const { target: form, submitter } = event;
  const alike = (button) => !submitter || intent(button) === intent(submitter);
  const found = fenced.find(({ button }) => button.form === form && alike(button));
  if (found) hold(event, found.action);
}

// A submit event does not leave its shadow root.
const fenceRoot = (root) => root.addEventListener("submit", screenSubmit, true);

fenceRoot(window);
addEventListener("click", (event) => event.isTrusted && screenKeyed(event), true);
