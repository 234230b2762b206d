// Canvases are slow to draw, so those out of sight wait until the rest of the page has answered.

const WAIT_MILLISECONDS = 250;

export class Drawing {
  /** @type {(() => void) | null} */
  waiting = null;
  timer = 0;
  /** The first drawing gives the surface its size, and so cannot wait. */
  inSight = true;

  /** @param {HTMLElement} surface */
  constructor(surface) {
    this.observer = new IntersectionObserver((entries) => {
      this.inSight = entries[entries.length - 1].isIntersecting;
      if (this.inSight) {
        this.finish();
      }
    });
    this.surface = surface;
  }

  /** @param {() => void} draw takes the place of any that still waits */
  request(draw) {
    this.waiting = draw;
    clearTimeout(this.timer);
    if (this.inSight) {
      this.finish();
    } else {
      this.timer = setTimeout(() => this.finish(), WAIT_MILLISECONDS);
    }
    this.observer.observe(this.surface);
  }

  finish() {
    const draw = this.waiting;
    this.waiting = null;
    draw?.();
  }
}
