// Playing an alert's clip in the viewer, or offering its file.
import { getJson, getUrl } from "./api.js";
import { createElement, setText } from "./elements.js";

const POLL_INTERVAL_MS = 1000;
const MAX_RECORDING_MS = 70_000;
const panel = document.querySelector("#clip");
const [playButton, downloadLink, notice] = panel.children;
let video = null;
let generation = 0; // changes whenever the viewer shows something else

export function hideClip() {
  generation++;
  video?.removeAttribute("src");
  video?.load(); // Ends the download.
  video?.remove();
  [video, panel.hidden] = [null, true];
}

function playClip(source, frame) {
  const element = (video = createElement("video", { src: source, controls: true, autoplay: true, muted: true }));
  const reportFailure = () => {
    element.remove();
    if (element === video) setText(notice, "This browser cannot play the camera's format. Download the clip instead.");
  };
  element.onerror = reportFailure;
  element.onloadedmetadata = () => element.videoWidth || reportFailure();
  frame.append(element);
  playButton.hidden = true;
}

export async function offerClip(event, frame) {
  const requestGeneration = generation;
  [panel.hidden, playButton.hidden, downloadLink.hidden] = [false, true, true];
  setText(notice, "");
  for (;;) {
    const { clip } = await getJson(`api/events/${event.id}`).catch(() => ({}));
    if (requestGeneration !== generation) return;
    if (clip) {
      const source = getUrl(clip.slice(1));
      Object.assign(downloadLink, { href: source, download: `${event.camera} ${event.time}.mp4`, hidden: false });
      Object.assign(playButton, { onclick: () => playClip(source, frame), hidden: false });
      return setText(notice, "");
    }
    if (Date.now() - new Date(event.time) > MAX_RECORDING_MS) return setText(notice, "No clip");
    setText(notice, "No clip yet");
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
  }
}
