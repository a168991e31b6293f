// Making a user's picture small enough to keep in a document.

import { h } from "./dom.js";

/** What a document's picture may hold. */
const MOST_CHARACTERS = 600_000;
const JPEG_QUALITY = 0.8;
const SHRINK_AGAIN = 0.8;

/**
 * Any picture that the browser can read, as a data URL, and the size that it had.
 * @param {Blob} file
 * @param {{mostPixels: number, type: "png" | "jpeg", refusal: string}} wanted `refusal` is said of any other file.
 */
export async function shrunk(file, { mostPixels, type, refusal }) {
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(new Error(refusal)));
  const { width, height } = bitmap;
  for (let scale = Math.min(1, mostPixels / Math.max(width, height)); ; scale *= SHRINK_AGAIN) {
    const canvas = h("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    // What is transparent would be black in a JPEG.
    pen.fillStyle = type === "jpeg" ? "white" : "transparent";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    const image = canvas.toDataURL(`image/${type}`, JPEG_QUALITY);
    if (image.length <= MOST_CHARACTERS) return { image, pixels: { width, height } };
  }
}
