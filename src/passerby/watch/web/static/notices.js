// What demands attention: the site's problems, and the mark and sound of a new alert.
import { getJson } from "./api.js";
import { createElement } from "./elements.js";

const banner = document.querySelector("#problems");
const soundButton = document.querySelector("#sound");
const baseTitle = document.title;
let bannerContent = "";
let lastAlertCount = null;
let unseenCount = 0;
let audio = null;

function createRefusalButton(label, method, receiver) {
  const button = createElement("button", { textContent: label });
  button.onclick = () => getJson("api/refused", { receiver }, method).catch((error) => alert(error.message));
  return button;
}

export function renderProblems(problems, receivers = []) {
  const refusingNames = receivers.filter(({ refused }) => refused).map(({ name }) => name);
  const content = JSON.stringify([problems, refusingNames]);
  if (content === bannerContent) return;
  bannerContent = content;
  banner.replaceChildren(
    ...problems.map((textContent) => createElement("p", { textContent })),
    ...refusingNames.flatMap((name) => [
      createRefusalButton(`Send to ${name} again`, "PUT", name),
      createRefusalButton(`Give up on ${name}'s`, "DELETE", name),
    ]),
  );
}

function playSound() {
  const tone = new OscillatorNode(audio, { frequency: 880 });
  tone.connect(new GainNode(audio, { gain: 0.2 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.25);
}

function setUnseenCount(count) {
  unseenCount = count;
  document.title = count ? `(${count}) ${baseTitle}` : baseTitle;
}

// `alertCount` counts from the watcher's start, so it falls after a restart.
export function announceAlerts(alertCount) {
  const previousCount = lastAlertCount ?? alertCount;
  const newCount = alertCount < previousCount ? alertCount : alertCount - previousCount;
  lastAlertCount = alertCount;
  if (!newCount) return;
  setUnseenCount(unseenCount + newCount);
  if (audio) playSound();
}

// A browser plays sound only after a click, so the choice is not remembered.
soundButton.onclick = () => {
  audio?.close();
  audio = audio ? null : new AudioContext();
  soundButton.ariaPressed = Boolean(audio);
  if (audio) playSound();
};
for (const type of ["focus", "pointerdown", "keydown"]) addEventListener(type, () => setUnseenCount(0));
