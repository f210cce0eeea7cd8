// A phone's photo at the size that the server keeps. A tenth of the bytes leaves the Wi-Fi free for taps.

import { make } from "../dom.js";

const QUALITY = 0.85;

/**
 * A JPEG's data URL, upright. It throws if the browser cannot read the file as a picture.
 * @param {Blob} file
 * @param {number} longestSide
 */
export async function shrunk(file, longestSide) {
  const image = new Image();
  await new Promise((resolve, reject) => {
    // The page's policy allows data URLs, and not a blob's.
    const reader = new FileReader();
    reader.onload = () => (image.src = String(reader.result));
    reader.onerror = image.onerror = reject;
    image.onload = resolve;
    reader.readAsDataURL(file);
  });
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = make("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // A JPEG would make black of what is transparent.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", QUALITY);
}
