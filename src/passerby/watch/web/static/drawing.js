// Drawing zones, masks and lines over a camera's picture, which gives the YAML for the site file.
import { getJson } from "./api.js";
import { createElement, createSvgElement, setText } from "./elements.js";

const HINTS = {
  zones: "Click each corner of the zone, then Finish. A person is in it when their feet are.",
  masks: "Click each corner of the area to ignore, then Finish.",
  lines: "Click the line's two ends. The arrow shows which way counts as in.",
};
const panel = document.querySelector("#drawing");
const { kind, label, finish, undo, yaml } = panel.elements;
let shapes = []; // each {kind, name, points}, with points in normalized coordinates
let points = []; // of the unfinished shape
let canvas = null;
let size = [1, 1];

// JSON is valid YAML, once the characters that YAML forbids or reads as line breaks are escaped.
const quoteName = (name) =>
  JSON.stringify(name).replace(/[\u2028\u2029\ufeff\ufffe\uffff]/g, (c) => `\\u${c.charCodeAt(0).toString(16)}`);
const formatPoints = (points) => `[${points.map(([x, y]) => `[${x}, ${y}]`).join(", ")}]`;

function formatYaml() {
  const formatShape = ({ name, points }) => `      ${name === null ? "-" : `${quoteName(name)}:`} ${formatPoints(points)}\n`;
  const groups = Map.groupBy(shapes, (shape) => shape.kind);
  return [...groups].map(([key, group]) => `    ${key}:\n${group.map(formatShape).join("")}`).join("");
}

function createShapeElements({ kind, name, points }) {
  const pixels = points.map(([x, y]) => [x * size[0], y * size[1]]);
  const elements = [createSvgElement("polygon", { class: kind, points: pixels.join(" ") })];
  const createLabel = ([x, y], text) => createSvgElement("text", { x, y, "font-size": size[0] / 40 }, text);
  if (name) elements.push(createLabel([pixels[0][0] + size[0] / 100, pixels[0][1] + size[0] / 40], name));
  if (kind === "lines" && pixels.length === 2) {
    const [[x1, y1], [x2, y2]] = pixels;
    const angle = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI - 90;
    const transform = `translate(${(x1 + x2) / 2} ${(y1 + y2) / 2}) rotate(${angle}) scale(${size[0] / 100})`;
    elements.push(createSvgElement("path", { class: kind, d: "M0 0H5M3.5 -1.5L5 0L3.5 1.5", transform }));
  }
  return elements;
}

function createRemoveButton(shape) {
  const button = createElement("button", { type: "button", textContent: `${shape.name ?? "mask"} ✕`, title: "Remove" });
  button.onclick = () => {
    shapes = shapes.filter((other) => other !== shape);
    renderDrawing();
  };
  return button;
}

function renderDrawing() {
  const vertices = points.map(([x, y]) => createSvgElement("circle", { cx: x * size[0], cy: y * size[1], r: size[0] / 160 }));
  canvas.replaceChildren(...[...shapes, { kind: kind.value, points }].flatMap(createShapeElements), ...vertices);
  panel.querySelector(".shapes").replaceChildren(...shapes.map(createRemoveButton));
  setText(panel.querySelector(".hint"), HINTS[kind.value]);
  [finish.disabled, undo.disabled, label.hidden] = [points.length < 3, !points.length, kind.value === "masks"];
  yaml.value = formatYaml();
}

// A shape replaces the one of its kind that has the same name.
function finishShape() {
  const isNameUsed = (name) => shapes.some((shape) => shape.kind === kind.value && shape.name === name);
  let number = 1;
  const makeDefaultName = () => `${kind.value.slice(0, -1)} ${number}`;
  while (isNameUsed(makeDefaultName())) number++;
  const name = kind.value === "masks" ? null : label.value.trim() || makeDefaultName();
  shapes = shapes.filter((shape) => name === null || shape.kind !== kind.value || shape.name !== name);
  shapes.push({ kind: kind.value, name, points });
  [points, label.value] = [[], ""];
  renderDrawing();
}

function addPoint({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(canvas.getScreenCTM().inverse());
  // A point near an edge of the picture snaps to it.
  const point = [x / size[0], y / size[1]].map((value) => (value < 0.02 ? 0 : value > 0.98 ? 1 : Number(value.toFixed(3))));
  if (String(point) === String(points.at(-1))) return;
  points.push(point);
  if (kind.value === "lines" && points.length === 2) finishShape();
  else renderDrawing();
}

export async function startDrawing(camera, frame) {
  const saved = await getJson("api/shapes", { camera: camera.name });
  if (!frame.isConnected) return;
  stopDrawing();
  shapes = Object.entries(saved).flatMap(([kind, group]) =>
    Object.entries(group).map(([name, points]) => ({ kind, name: kind === "masks" ? null : name, points })),
  );
  [points, size, panel.hidden] = [[], camera.size, false];
  canvas = createSvgElement("svg", { viewBox: `0 0 ${size.join(" ")}` });
  canvas.onclick = addPoint;
  frame.append(canvas);
  renderDrawing();
}

export function stopDrawing() {
  canvas?.remove();
  [canvas, panel.hidden] = [null, true];
}

export const isDrawing = () => canvas !== null;

panel.onsubmit = (event) => event.preventDefault();
kind.onchange = () => { points = []; renderDrawing(); };
undo.onclick = () => { points.pop(); renderDrawing(); };
finish.onclick = finishShape;
yaml.onfocus = () => yaml.select();
