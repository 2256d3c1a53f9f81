// The dialog that enlarges a camera or an event.
import { createArmingControl } from "./arming.js";
import { hideClip, offerClip } from "./clips.js";
import { isDrawing, startDrawing, stopDrawing } from "./drawing.js";
import { Picture, describeFault } from "./pictures.js";

const viewer = document.querySelector("#viewer");
const cameraTools = document.querySelector("#camera-tools");
const drawButton = document.querySelector("#draw");
let viewedPicture = null;
let viewedCameraName = null;
const renderArming = createArmingControl(cameraTools.querySelector(".arming"), () => ({ camera: viewedCameraName }));

// Each opening has a new image element, so the last picture never shows under another title.
function openViewer(title, cameraName) {
  viewedPicture?.frame.remove();
  [viewedPicture, viewedCameraName] = [new Picture(viewer.querySelector("div")), cameraName];
  viewer.querySelector("b").textContent = title;
  cameraTools.hidden = cameraName === null;
  hideClip();
  stopDrawing();
  viewer.showModal();
  return viewedPicture;
}

export function viewCamera(camera) {
  openViewer(camera.name, camera.name);
  updateViewer([camera]);
}

export function viewSnapshot(title, source, alertEvent) {
  const picture = openViewer(title, null);
  picture.setNotice(source ? "Loading…" : "No picture");
  picture.image.onload = () => picture.setNotice("");
  picture.image.onerror = () => picture.setNotice("The picture cannot be loaded.");
  if (source) picture.image.src = source;
  if (alertEvent) offerClip(alertEvent, picture.frame);
}

// `failure` says why `cameras` is out of date, if it is.
export function updateViewer(cameras, failure = "") {
  if (!viewer.open || viewedCameraName === null) return;
  const camera = cameras.find(({ name }) => name === viewedCameraName);
  if (camera && !failure && viewedPicture.needsFrame(camera)) viewedPicture.loadFrame(camera, isDrawing() ? "jpg" : "svg");
  if (camera) renderArming(camera.arming);
  drawButton.disabled = !camera?.size;
  drawButton.ariaPressed = isDrawing();
  drawButton.onclick = async () => {
    await (isDrawing() ? stopDrawing() : startDrawing(camera, viewedPicture.frame).catch((error) => alert(error.message)));
    viewedPicture.frameCount = 0; // Reloads it, with or without the saved shapes.
  };
  const loadingText = viewedPicture.image.naturalWidth ? "" : "Loading…";
  viewedPicture.setNotice(failure || (camera ? describeFault(camera) || loadingText : "REMOVED"));
  viewedPicture.renderAge();
}

viewer.onclose = () => viewer.open || hideClip();
