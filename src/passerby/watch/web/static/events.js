// The events panel. Names are set only through textContent, so they cannot inject HTML.
import { getJson, getUrl } from "./api.js";
import { setText } from "./elements.js";
import { viewSnapshot } from "./viewer.js";

const PAGE_SIZE = 50;
const ALERT_TYPES = ["appeared", "person_entered", "line_crossed", "loitering", "crowd"];
const TOUCH_HOLD_MS = 3000;
const eventList = document.querySelector("#events");
const filterForm = document.querySelector("#filter");
const olderButton = document.querySelector("#older");
const newerButton = document.querySelector("#newer");
const items = new Map(); // by sequence number
let capacity = PAGE_SIZE;
let latestPage = [];
let generation = 0; // changes whenever a response in flight becomes obsolete
let isHovered = false;
let touchTime = 0;

export const formatPersonCount = (people) => `${people} ${people === 1 ? "person" : "people"}`;

function describeEvent({ type, people, reason, direction, counts }) {
  if (type === "appeared") return `${formatPersonCount(people)} appeared`;
  if (type === "person_entered") return `Someone entered: ${formatPersonCount(people)}`;
  if (type === "line_crossed") return `Crossed ${direction}: ${counts.in} in, ${counts.out} out`;
  if (type === "loitering") return "Someone is loitering";
  if (type === "crowd") return `A crowd of ${people}`;
  if (type === "gone") return reason === "left" ? "Gone" : `Visit closed: ${reason}`;
  if (type === "recovered") return reason === "removed" ? "Camera removed" : `No longer ${reason}`;
  if (type === "problem") return reason;
  if (type === "resolved") return `Resolved: ${reason}`;
  return `Camera ${type}${reason ? `: ${reason}` : ""}`;
}

function createEventItem(event) {
  const item = document.querySelector("#event").content.firstElementChild.cloneNode(true);
  const location = [event.camera, event.zone, event.line].filter(Boolean).join(" · ");
  const isAlert = ALERT_TYPES.includes(event.type);
  const timeText = new Date(event.time).toLocaleString();
  const source = event.snapshot && getUrl(`api/events/${event.id}/snapshot.svg`);
  [item.className, item.event] = [event.type + (isAlert ? " alert" : ""), event];
  item.querySelector(".description").textContent = describeEvent(event);
  item.querySelector(".location").textContent = location;
  item.querySelector("time").textContent = timeText;
  if (source) item.querySelector("img").src = source;
  item.querySelector(".event").onclick = () => viewSnapshot(`${location}, ${timeText}`, source, isAlert && event);
  const button = item.querySelector(".false-alarm");
  button.onclick = async () => {
    try {
      const method = button.ariaPressed === "true" ? "DELETE" : "PUT";
      renderFalseAlarmButton(item, await getJson(`api/events/${event.id}/false_alarm`, {}, method));
      generation++;
    } catch (error) {
      alert(`The mark was not changed. ${error.message}`);
    }
  };
  renderFalseAlarmButton(item, event);
  items.set(event.sequence, item);
  return item;
}

function renderFalseAlarmButton(item, { snapshot, false_alarm: marked }) {
  const button = item.querySelector(".false-alarm");
  button.hidden = marked === undefined || !(snapshot || marked);
  button.ariaPressed = Boolean(marked);
  setText(button, marked ? "False alarm ✓" : "False alarm?");
}

// A date without a time is its whole day, and "until" includes the whole of its minute.
function buildQuery() {
  const { elements } = filterForm;
  const query = { limit: PAGE_SIZE };
  for (const key of ["camera", "type"]) if (elements[key].value) query[key] = elements[key].value;
  for (const [key, defaultTime, seconds] of [["since", "00:00", "00"], ["until", "23:59", "59.999"]]) {
    if (!elements[key].value) continue;
    if (!elements[key].validity.valid) return null;
    const time = elements[`${key}Time`].value || defaultTime;
    query[key] = new Date(`${elements[key].value}T${time}:${seconds}`).toISOString();
  }
  return query;
}

const isInUse = () =>
  isHovered || Date.now() - touchTime < TOUCH_HOLD_MS || eventList.querySelector(":focus-visible") !== null;

function removeItemsBeyond(count) {
  while (eventList.children.length > count) {
    items.delete(eventList.lastElementChild.event.sequence);
    eventList.lastElementChild.remove();
    olderButton.hidden = false;
  }
}

function showNewEvents() {
  const newestSequence = eventList.firstElementChild?.event.sequence ?? 0;
  // With no event in common, some may be missing between the page and the list.
  if (!latestPage.some((event) => items.has(event.sequence))) {
    removeItemsBeyond(0);
    eventList.append(...latestPage.map(createEventItem));
    olderButton.hidden = latestPage.length < PAGE_SIZE;
  } else {
    eventList.prepend(...latestPage.filter((event) => event.sequence > newestSequence).map(createEventItem));
  }
  removeItemsBeyond(capacity);
  newerButton.hidden = true;
}

export async function refreshEvents() {
  const [query, requestGeneration] = [buildQuery(), generation];
  const page = query ? await getJson("api/events", query) : [];
  if (requestGeneration !== generation) return;
  latestPage = page;
  for (const event of page) if (items.has(event.sequence)) renderFalseAlarmButton(items.get(event.sequence), event);
  const newCount = page.filter((event) => !items.has(event.sequence)).length;
  if (items.size && isInUse()) {
    newerButton.hidden = !newCount;
    setText(newerButton, `${newCount} new`);
  } else {
    showNewEvents();
  }
  const message = query ? "No events." : "Give a year from 1970 to 9998.";
  setText(document.querySelector("#no-events"), items.size ? "" : message);
}

async function loadOlderEvents() {
  const [last, requestGeneration] = [eventList.lastElementChild, generation];
  capacity += PAGE_SIZE;
  const page = await getJson("api/events", { ...buildQuery(), before: last.event.sequence });
  if (requestGeneration !== generation || last !== eventList.lastElementChild) return;
  eventList.append(...page.map(createEventItem));
  olderButton.hidden = page.length < PAGE_SIZE;
}

// A camera that has been removed stays on the menu while it has events.
export function setCameraOptions(names) {
  const menu = filterForm.elements.camera;
  const selectedName = menu.value;
  const options = [...new Set([...names, selectedName])].filter(Boolean);
  if (JSON.stringify(options) === JSON.stringify([...menu.options].slice(1).map((option) => option.value))) return;
  menu.replaceChildren(menu.options[0], ...options.map((name) => new Option(name, name)));
  menu.value = selectedName;
}

function restoreFilter() {
  const values = JSON.parse(sessionStorage.getItem("filter") ?? "{}");
  setCameraOptions([values.camera]);
  for (const [key, value] of Object.entries(values)) filterForm.elements[key].value = value;
  filterForm.parentElement.open = innerWidth > 800 || Object.values(values).some(Boolean);
}

filterForm.onchange = () => {
  sessionStorage.setItem("filter", JSON.stringify(Object.fromEntries(new FormData(filterForm))));
  [capacity, generation] = [PAGE_SIZE, generation + 1];
  removeItemsBeyond(0);
  olderButton.hidden = true;
  refreshEvents().catch(() => {}); // The wall's next refresh reports a failure.
};
olderButton.onclick = () => loadOlderEvents().catch((error) => alert(error.message));
newerButton.onclick = () => { showNewEvents(); eventList.firstElementChild.scrollIntoView({ block: "nearest" }); };
eventList.onpointerenter = ({ pointerType }) => { isHovered = pointerType === "mouse"; };
eventList.onpointerleave = () => { isHovered = false; };
for (const type of ["touchstart", "touchmove"]) eventList.addEventListener(type, () => { touchTime = Date.now(); }, { passive: true });
restoreFilter();
