// The camera grid. Names are set only through textContent, so they cannot inject HTML.
import { getJson } from "./api.js";
import { createArmingControl, describeArming } from "./arming.js";
import { setText } from "./elements.js";
import { formatPersonCount, refreshEvents, setCameraOptions } from "./events.js";
import { announceAlerts, renderProblems } from "./notices.js";
import { Picture, describeFault } from "./pictures.js";
import { updateViewer, viewCamera } from "./viewer.js";

const MAX_IMAGES_PER_REFRESH = 24; // Oldest first; this bounds the load on the server.
const REFRESH_INTERVAL_MS = 500;
const grid = document.querySelector("#cameras");
const search = document.querySelector("#search");
const tiles = new Map();
const visibleTiles = new Set();
const visibilityObserver = new IntersectionObserver((entries) => {
  for (const entry of entries) visibleTiles[entry.isIntersecting && entry.target.isConnected ? "add" : "delete"](entry.target);
});
let cameras = [];
let failure = "";
let siteArming = { state: "armed" };
const renderSiteArming = createArmingControl(document.querySelector("header .arming"), () => ({}));
let activeFilter = sessionStorage.getItem("show") ?? "all";
let menuCameraNames = null; // the cameras that the events' menu was last made for

const hasPeople = (camera) => camera.state === "live" && (camera.occupied || (!camera.armed && camera.people > 0));
const hasFault = (camera) => !["live", "connecting"].includes(camera.state);
const isSilenced = (camera) => camera.arming.state !== "armed";
const FILTERS = {
  all: [() => true, "cameras"],
  people: [hasPeople, "with people"],
  fault: [hasFault, "with faults"],
  silenced: [isSilenced, "silenced"],
};
const foldText = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const matchesSearch = (name) => foldText(search.value).split(/\s+/).every((word) => foldText(name).includes(word));

function createTile(name) {
  const tile = document.querySelector("#tile").content.firstElementChild.cloneNode(true);
  tile.querySelector(".name").textContent = tile.title = name;
  tile.picture = new Picture(tile);
  tile.onclick = () => viewCamera(tile.camera);
  visibilityObserver.observe(tile);
  tiles.set(name, tile);
  return tile;
}

function updateTile(tile, camera) {
  const live = camera.state === "live";
  const arming = isSilenced(camera) ? camera.arming : siteArming;
  const counts = Object.entries(camera.line_counts).map(([name, { in: inward, out }]) => `${name}: ${inward} in, ${out} out`);
  const texts = {
    ".silence": arming.state === "armed" ? "" : describeArming(arming),
    ".counts": counts.join("\n"),
    ".people": live && camera.people ? formatPersonCount(camera.people) : "",
    ".state": live && !camera.armed && arming.state === "armed" ? "live, off hours" : camera.state,
    ".rate": live ? `${camera.looks_per_second.toFixed(1)}/s, gap ${camera.max_gap_s.toFixed(1)} s` : "",
  };
  for (const [selector, text] of Object.entries(texts)) setText(tile.querySelector(selector), text);
  tile.picture.setNotice(describeFault(camera));
  tile.camera = camera;
  tile.classList.toggle("occupied", hasPeople(camera));
  tile.classList.toggle("fault", hasFault(camera));
  tile.hidden = !FILTERS[activeFilter][0](camera) || !matchesSearch(camera.name);
}

function renderGrid() {
  const names = new Set(cameras.map((camera) => camera.name));
  for (const [name, tile] of tiles) {
    if (names.has(name)) continue;
    visibilityObserver.unobserve(tile);
    visibleTiles.delete(tile);
    tile.remove();
    tiles.delete(name);
  }
  const getSortRank = (camera) => (hasPeople(camera) ? 0 : hasFault(camera) ? 1 : 2);
  cameras.toSorted((a, b) => getSortRank(a) - getSortRank(b)).forEach((camera, index) => {
    const tile = tiles.get(camera.name) ?? createTile(camera.name);
    updateTile(tile, camera);
    if (grid.children[index] !== tile) grid.insertBefore(tile, grid.children[index] ?? null);
  });
  const visibleCount = [...tiles.values()].filter((tile) => !tile.hidden).length;
  grid.style.setProperty("--tile", visibleCount <= 4 ? "45%" : visibleCount <= 12 ? "300px" : visibleCount <= 40 ? "220px" : "165px");
  for (const button of document.querySelectorAll("#show button")) {
    const [predicate, label] = FILTERS[button.value];
    const matchCount = cameras.filter(predicate).length;
    setText(button, `${matchCount} ${matchCount === 1 && button.value === "all" ? "camera" : label}`);
    button.ariaPressed = button.value === activeFilter;
    if (button.value === "silenced") button.hidden = !matchCount && activeFilter !== "silenced";
  }
}

function loadImages() {
  const staleTiles = [...visibleTiles].filter((tile) => tile.picture.needsFrame(tile.camera));
  staleTiles.sort((a, b) => a.picture.requestTime - b.picture.requestTime);
  for (const tile of staleTiles.slice(0, MAX_IMAGES_PER_REFRESH)) tile.picture.loadFrame(tile.camera);
}

async function refreshCameras() {
  const requestTime = Date.now();
  cameras = await getJson("api/cameras");
  for (const camera of cameras) camera.captureTime = requestTime - 1000 * camera.frame_age_s;
  renderGrid();
  loadImages();
  const names = cameras.map((camera) => camera.name);
  if (JSON.stringify(names) === menuCameraNames) return;
  setCameraOptions([...names, ...(await getJson("api/events/cameras"))]);
  menuCameraNames = JSON.stringify(names);
}

// A hidden tab asks only for the status, which tells it of new alerts.
async function refreshWall() {
  try {
    const [status] = await Promise.all([getJson("api/status"), ...(document.hidden ? [] : [refreshCameras(), refreshEvents()])]);
    failure = "";
    renderProblems(status.problems, status.receivers);
    renderSiteArming((siteArming = status.arming));
    announceAlerts(status.alerts);
  } catch (error) {
    failure = error.message;
    renderProblems([`${failure} What is shown is out of date.`]);
  }
  document.body.classList.toggle("stale", Boolean(failure));
}

document.querySelector("#show").onclick = ({ target }) => {
  sessionStorage.setItem("show", (activeFilter = target.value ?? activeFilter));
  renderGrid();
};
search.value = sessionStorage.getItem("search") ?? "";
search.oninput = () => {
  sessionStorage.setItem("search", search.value);
  renderGrid();
};
// Apart from the requests, so that pictures age while one hangs.
setInterval(() => {
  for (const tile of visibleTiles) tile.picture.renderAge();
  updateViewer(cameras, failure);
}, REFRESH_INTERVAL_MS / 2);
for (;;) {
  await refreshWall();
  await new Promise((resolve) => setTimeout(resolve, REFRESH_INTERVAL_MS));
}
