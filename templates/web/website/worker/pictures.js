// Turns any picture that the browser can read into an upright JPEG on white, no larger than can be printed.
// Only its pixels pass through the canvas, so it loses its place, its date and all other metadata.

// A file that is no picture is left for Python to explain.
export async function decodeFor(python, data) {
  const picture = await createImageBitmap(new Blob([data])).catch(() => null);
  if (!picture) return;
  const { width, height } = picture;
  const scale = Math.min(1, python.largestSide / Math.max(width, height));
  const canvas = new OffscreenCanvas(...[width, height].map((side) => Math.max(1, Math.round(side * scale))));
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
  python.takeDecoded(data, new Uint8Array(await jpeg.arrayBuffer()), width * height);
}
