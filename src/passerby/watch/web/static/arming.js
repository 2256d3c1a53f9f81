// The controls that arm, disarm and snooze the site or a camera.
import { getJson } from "./api.js";
import { setText } from "./elements.js";

function formatUntil(until) {
  const date = new Date(until);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], { timeStyle: "short", ...(isToday ? {} : { dateStyle: "short" }) });
}

export const describeArming = ({ state, until }) => (until ? `snoozed until ${formatUntil(until)}` : state);

// `getQuery` returns {} for the site, or {camera: NAME}. The result renders a state.
export function createArmingControl(parent, getQuery) {
  parent.append(document.querySelector("#arming").content.cloneNode(true));
  const [label, button, menu] = parent.children;
  let isArmed = true;

  function renderArming(arming) {
    isArmed = arming.state === "armed";
    setText(label, describeArming(arming));
    setText(button, isArmed ? "Disarm" : "Arm");
    parent.classList.toggle("silenced", !isArmed);
  }

  async function changeArming(values) {
    menu.value = "";
    try {
      renderArming(await getJson("api/arming", { ...getQuery(), ...values }, "PUT"));
    } catch (error) {
      alert(error.message);
    }
  }

  button.onclick = () => changeArming({ state: isArmed ? "disarmed" : "armed" });
  menu.onchange = () => changeArming({ state: "snoozed", minutes: menu.value });
  return renderArming;
}
