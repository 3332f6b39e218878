// The controls of an exported picture. html.rs says what the data attributes mean.
"use strict";
{
  const scrubber = /** @type {HTMLInputElement} */ (document.getElementById("scrubber"));
  const play = /** @type {HTMLElement} */ (document.getElementById("play"));
  const last = Number(scrubber.max);
  /** @param {string} selector */
  const all = (selector) => /** @type {SVGElement[]} */ ([...document.querySelectorAll(selector)]);
  const layers = all("[data-from], [data-only]");
  const pieces = all("[data-at]").map((piece) => ({ piece, spots: (piece.dataset.at ?? "").split(",") }));
  let timer = 0;

  /** @param {number} wanted */
  const show = (wanted) => {
    const scene = Math.max(0, Math.min(last, wanted));
    scrubber.valueAsNumber = scene;
    for (const layer of layers) {
      layer.classList.toggle("shown", Number(layer.dataset.from) <= scene || Number(layer.dataset.only) === scene);
    }
    for (const { piece, spots } of pieces) {
      const [x, y, size] = (spots[scene] ?? "").split(" ");
      piece.style.transform = `translate(${x}px, ${y}px) scale(${size})`;
    }
  };
  const pause = () => {
    clearInterval(timer);
    timer = 0;
    play.textContent = play.dataset.play ?? "";
  };
  const start = () => {
    if (scrubber.valueAsNumber === last) show(0);
    play.textContent = play.dataset.pause ?? "";
    const advance = () => {
      show(scrubber.valueAsNumber + 1);
      if (scrubber.valueAsNumber === last) pause();
    };
    timer = setInterval(advance, Math.max(40, Math.min(600, 20000 / (last + 1))));
  };
  /** @param {number} by */
  const step = (by) => {
    pause();
    show(scrubber.valueAsNumber + by);
  };

  play.addEventListener("click", () => (timer ? pause() : start()));
  scrubber.addEventListener("input", () => step(0));
  document.getElementById("back")?.addEventListener("click", () => step(-1));
  document.getElementById("forward")?.addEventListener("click", () => step(1));
  document.addEventListener("keydown", ({ key, target }) => {
    if (target !== scrubber && (key === "ArrowLeft" || key === "ArrowRight")) step(key === "ArrowLeft" ? -1 : 1);
  });
  show(0);
  requestAnimationFrame(() => requestAnimationFrame(() => document.body.classList.add("ready")));
}
