// Runs inside Chromium, in a blank page of its own, as its own source text. Chromium's encoder spares us another program.

export function startFilm({ width, height }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  // A canvas that was never painted sends no picture.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm;codecs=vp8" });
  const chunks = [];
  let hasEncoded = false;
  recorder.ondataavailable = ({ data }) => {
    chunks.push(data);
    hasEncoded ||= data.size > 0;
  };
  recorder.start(1000);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 100));

  async function takeChunks() {
    const reader = new FileReader();
    reader.readAsDataURL(new Blob(chunks.splice(0)));
    await new Promise((resolve) => (reader.onloadend = resolve));
    return reader.result.split(",")[1] ?? "";
  }

  return {
    async show(jpeg) {
      const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${jpeg}` });
      await image.decode();
      pen.drawImage(image, 0, 0, width, height);
      return takeChunks();
    },
    async stop() {
      // The last picture needs one after it, to have a length. And an encoder that is stopped while it starts gives nothing.
      const deadline = Date.now() + 10_000;
      do {
        await pause();
        pen.drawImage(canvas, 0, 0);
        await pause();
        recorder.requestData();
      } while (!hasEncoded && Date.now() < deadline);
      await new Promise((resolve) => Object.assign(recorder, { onstop: resolve }).stop());
      return takeChunks();
    },
  };
}
