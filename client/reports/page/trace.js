// The trace's page: a timeline, the events, the picture and the causes, all at one event.

/**
 * @typedef {object} TracedEvent
 * @property {number} index
 * @property {number} id
 * @property {number} cause Its index, or -1.
 * @property {number} tick
 * @property {number} phase
 * @property {boolean} filtered It is here only for the picture.
 * @property {number[] | null} position
 * @property {number} dimension This and the rest are places in the texts.
 * @property {number} words
 * @property {number} before
 * @property {number} after
 * @property {number} began
 */

/**
 * @typedef {object} TraceData
 * @property {[number, number, number, number, boolean, number[] | null, ...number[]][]} events
 * @property {string[]} texts
 * @property {string[]} phases
 * @property {PictureData | null} picture
 * @property {number} selected
 */

// How many rows and columns are drawn on each side of the current one.
const EVENTS_AROUND = 150;
const TICKS_AROUND = 30;
const MOST_CAUSES = 1000;

class TraceView {
  /** @param {TraceData} data */
  constructor(data) {
    this.data = data;
    /** @type {TracedEvent[]} */
    this.events = data.events.map(([id, cause, tick, phase, filtered, position, ...texts], index) => {
      const [dimension, words, before, after, began] = texts;
      const when = { index, id, cause, tick, phase, filtered };
      return { ...when, position, dimension, words, before, after, began };
    });
    this.listed = this.events.filter((event) => !event.filtered);
    /** @type {Map<number, Map<number, TracedEvent[]>>} By tick, then by phase. */
    this.byTick = new Map();
    for (const event of this.listed) {
      const phases = this.byTick.get(event.tick) ?? new Map();
      if (!phases.has(event.phase)) phases.set(event.phase, []);
      phases.get(event.phase).push(event);
      this.byTick.set(event.tick, phases);
    }
    this.ticks = [...this.byTick.keys()];
    // Inputs come after the tick that they are named by.
    const last = data.phases.indexOf("input");
    this.phases = [...new Set(this.listed.map((event) => event.phase))].sort(
      (a, b) => (a === last ? 1 : b === last ? -1 : a - b),
    );
    // How many events the picture has been taken through.
    this.applied = 0;
    this.now = this.listed[0];
    this.timer = 0;

    this.picture =
      data.picture && new TracePicture(data.picture, data.texts, (at) => this.explainBlock(at));
    this.slider = element("input", { type: "range", max: String(this.listed.length - 1) });
    this.slider.ariaLabel = "Event";
    this.slider.oninput = () => this.goTo(this.listed[this.slider.valueAsNumber]);
    this.player = element("button", { id: "play", onclick: () => this.togglePlay() }, "Play");
    this.timeline = element("div", { id: "timeline" });
    this.list = element("div", { className: "events mono" });
    this.causes = element("div", { className: "events mono" });
    this.verdict = element("p", { id: "verdict" });
  }

  show() {
    /** @type {[string, string, string, () => void][]} */
    const steps = [
      ["previous-tick", "« Tick", "ArrowUp", () => this.stepTick(-1)],
      ["previous-event", "‹ Event", "ArrowLeft", () => this.stepEvent(-1)],
      ["next-event", "Event ›", "ArrowRight", () => this.stepEvent(1)],
      ["next-tick", "Tick »", "ArrowDown", () => this.stepTick(1)],
    ];
    const buttons = steps.map(([id, text, title, onclick]) =>
      element("button", { id, title, onclick }, text),
    );
    document.onkeydown = (event) => {
      const step = steps.find(([, , key]) => key === event.key);
      if (step === undefined || event.target instanceof HTMLSelectElement) return;
      event.preventDefault();
      step[3]();
    };
    const controls = element("div", { className: "controls" }, ...buttons, this.player, this.slider);
    const left = [panel("ticks", "Ticks and phases", controls, this.timeline)];
    left.push(panel("events", "Events", this.list));
    const right = [panel("why", "Why", this.verdict, this.causes)];
    if (this.picture) right.unshift(this.picture.panel);
    const columns = [left, right].map((panels) => element("div", {}, ...panels));
    document.body.append(element("div", { className: "columns" }, ...columns));
    this.picture?.layOut();
    this.goTo(this.events[this.data.selected] ?? this.listed[0]);
  }

  /** The place among the listed events of the current one, or of the next after it. */
  place() {
    const place = this.listed.findIndex((event) => event.index >= this.now.index);
    return place < 0 ? this.listed.length - 1 : place;
  }

  /** @param {number} way */
  stepEvent(way) {
    this.goTo(this.listed[this.place() + way] ?? this.now);
  }

  /**
   * Goes to the end of the next or the last tick in which anything happens.
   * @param {number} way
   */
  stepTick(way) {
    const ends = this.listed.filter((event, place) => this.listed[place + 1]?.tick !== event.tick);
    const ahead = ends.filter((event) => (event.index - this.now.index) * way > 0);
    this.goTo(ahead.at(way > 0 ? 0 : -1) ?? this.now);
  }

  togglePlay() {
    clearInterval(this.timer);
    const advance = () => (this.now === this.listed.at(-1) ? this.togglePlay() : this.stepTick(1));
    this.timer = this.timer === 0 ? setInterval(advance, 300) : 0;
    this.player.textContent = this.timer === 0 ? "Play" : "Pause";
  }

  /** @param {TracedEvent} event */
  cellOf(event) {
    const drawn = event.position !== null && event.dimension === this.data.picture?.dimension;
    return drawn && this.picture ? this.picture.cellAt(event.position ?? []) : -1;
  }

  /**
   * Goes to the last change there so far, or else to the next.
   * @param {number[]} position
   */
  explainBlock(position) {
    const cell = this.picture?.cellAt(position);
    const changes = this.events.filter((event) => event.after !== 0 && this.cellOf(event) === cell);
    const past = changes.filter((event) => event.index <= this.now.index);
    if (changes.length > 0) return this.goTo(past.at(-1) ?? changes[0]);
    this.verdict.textContent = `The block at ${position.join(" ")} does not change in this trace.`;
    this.causes.replaceChildren();
  }

  /**
   * @param {TracedEvent} event
   * @param {TracedEvent} asked The event whose causes are listed.
   */
  goTo(event, asked = event) {
    this.now = event;
    const cells = this.data.picture?.cells ?? [];
    while (this.applied !== event.index + 1) {
      const forwards = this.applied <= event.index;
      const step = this.events[forwards ? this.applied++ : --this.applied];
      const cell = step.after !== 0 ? this.cellOf(step) : -1;
      if (cell >= 0) cells[cell] = forwards ? step.after : step.before;
    }
    const chain = [asked];
    while (chain[chain.length - 1].cause >= 0) chain.push(this.events[chain[chain.length - 1].cause]);
    chain.reverse();
    const drawn = [...chain.filter((link) => link.index < event.index), event];
    this.picture?.draw(drawn.flatMap((link) => (this.cellOf(link) >= 0 ? [link.position ?? []] : [])));
    const place = this.place();
    this.slider.value = String(place);
    this.drawTimeline();
    const around = this.listed.slice(Math.max(0, place - EVENTS_AROUND), place + EVENTS_AROUND);
    this.drawEvents(this.list, around, new Set(chain), (chosen) => this.goTo(chosen));
    this.drawCauses(chain, asked);
  }

  /**
   * @param {TracedEvent[]} chain
   * @param {TracedEvent} asked
   */
  drawCauses(chain, asked) {
    const cut = chain.length - MOST_CAUSES;
    const began = this.data.texts[chain[0].began];
    this.verdict.textContent =
      (began || "What led to the first of these is outside this report.") +
      " A condition, such as the floor under a mob, is no link in it." +
      (cut > 0 ? ` The first ${grouped(cut)} causes are not listed.` : "");
    const shown = chain.slice(-MOST_CAUSES);
    this.drawEvents(this.causes, shown, new Set(shown), (chosen) => this.goTo(chosen, asked));
  }

  /**
   * @param {HTMLElement} box
   * @param {TracedEvent[]} events
   * @param {Set<TracedEvent>} linked
   * @param {(event: TracedEvent) => void} choose
   */
  drawEvents(box, events, linked, choose) {
    const rows = events.map((event) => {
      const { texts, phases } = this.data;
      const place = event.position?.join(" ") ?? "";
      const cells = [String(event.tick), phases[event.phase], place, texts[event.words]];
      const row = element("div", { className: "event", onclick: () => choose(event) });
      row.title = `Event ${event.id} ${shortId(texts[event.dimension])}`;
      row.append(...cells.map((text) => element("span", {}, text)));
      row.classList.toggle("now", event === this.now);
      row.classList.toggle("later", event.index > this.now.index);
      row.classList.toggle("link", linked.has(event));
      return row;
    });
    box.replaceChildren(...rows);
    box.scrollTop = (rows[events.indexOf(this.now)]?.offsetTop ?? 0) - box.clientHeight / 2;
  }

  drawTimeline() {
    const middle = this.ticks.findIndex((tick) => tick >= this.now.tick);
    const ticks = this.ticks.slice(Math.max(0, middle - TICKS_AROUND), middle + TICKS_AROUND + 1);
    const heads = ["tick", ...ticks].map((tick) => element("th", {}, String(tick)));
    const rows = this.phases.map((phase) => {
      const cells = ticks.map((tick) => this.timelineCell(tick, phase));
      return element("tr", {}, element("th", {}, this.data.phases[phase]), ...cells);
    });
    const head = element("thead", {}, element("tr", {}, ...heads));
    this.timeline.replaceChildren(element("table", {}, head, element("tbody", {}, ...rows)));
    const now = this.timeline.querySelector(".now");
    if (!(now instanceof HTMLElement)) return;
    this.timeline.scrollLeft = now.offsetLeft + 60 - this.timeline.clientWidth;
  }

  /**
   * @param {number} tick
   * @param {number} phase
   */
  timelineCell(tick, phase) {
    const events = this.byTick.get(tick)?.get(phase);
    if (events === undefined) return element("td");
    const onclick = () => this.goTo(events[0]);
    const cell = element("td", { className: "busy", onclick }, String(events.length));
    cell.title = `Tick ${tick}, ${this.data.phases[phase]}`;
    const lightness = Math.min(44, 24 + 3 * Math.log2(events.length));
    cell.style.background = `hsl(${(phase * 67) % 360} 50% ${lightness}%)`;
    cell.classList.toggle("now", tick === this.now.tick && phase === this.now.phase);
    return cell;
  }
}

const traceView = new TraceView(/** @type {typeof pageData & TraceData} */ (pageData));
if (traceView.listed.length > 0) traceView.show();
