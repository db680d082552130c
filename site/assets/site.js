// Optional. Every page can be read and reached without this script, and its controls exist only once it runs.
// Data arrives by script tag, since a page opened from disk may not fetch. Calls' words are only ever set as text.
"use strict";
(() => {
  const ROOT = new URL("..", document.currentScript.src);
  // Laying rows out is most of the filter's time, so each keystroke draws little more than a screenful.
  const FIRST_ROWS = 25;
  const MORE_ROWS = 200;
  const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
  const SHORTCUTS_OFF = "callaudit-shortcuts-off";

  const find = (selector) => document.querySelector(selector);
  const findAll = (selector) => [...document.querySelectorAll(selector)];
  const number = (value) => value.toLocaleString("en-US");
  const callAddress = (pageId) => new URL(`calls/${pageId.slice(0, 2)}/${pageId}.html`, ROOT).href;

  function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  function load(path) {
    return new Promise((onload, onerror) => {
      document.head.append(Object.assign(element("script", { src: new URL(path, ROOT) }), { onload, onerror }));
    });
  }

  // The calls table

  const COLUMNS = ["status", "call", "happened", "template", "organisation", "date"];
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  function dayName(timestamp) {
    if (!timestamp) return "";
    const [year, month, day] = timestamp.slice(0, 10).split("-").map(Number);
    return `${day} ${MONTHS[month - 1]} ${year}`;
  }

  function readCalls({ statuses, texts, rows }) {
    const folded = texts.map(fold);
    const labels = statuses.map(([, , label]) => fold(label));
    return rows.map(([status, pageId, call, happened, template, organisation, date]) => ({
      status,
      pageId,
      call,
      date,
      badge: statuses[status],
      happened: texts[happened],
      template: texts[template],
      organisation: texts[organisation],
      searchable: [
        labels[status], pageId, fold(call), folded[happened], folded[template], folded[organisation],
        date.slice(0, 10), dayName(date).toLowerCase(),
      ].join(" "),
    }));
  }

  function callRow(call) {
    const [style, shape, label] = call.badge;
    const badge = element("span", { class: `status ${style}` }, element("span", { "aria-hidden": true }, shape), ` ${label}`);
    return element(
      "tr", {},
      element("td", {}, badge),
      element("th", { scope: "row" }, element("a", { href: callAddress(call.pageId) }, call.call)),
      ...[call.happened, call.template, call.organisation, dayName(call.date)].map((text) => element("td", {}, text)),
    );
  }

  function sorted(calls, sort) {
    const column = sort.replace("-", "");
    if (!COLUMNS.includes(column)) return calls;
    const direction = sort.startsWith("-") ? -1 : 1;
    // Comparing as a reader would is slow, so each distinct value is ranked once.
    const values = [...new Set(calls.map((call) => call[column]))];
    values.sort(column === "date" ? undefined : new Intl.Collator("en", { numeric: true }).compare);
    const ranks = new Map(values.map((value, rank) => [value, rank]));
    return [...calls].sort((a, b) => direction * (ranks.get(a[column]) - ranks.get(b[column])));
  }

  class CallsTable {
    constructor(table) {
      this.table = table;
      this.body = table.tBodies[0];
      this.ownRows = [...this.body.rows];
      this.isPart = "members" in table.dataset;
      this.sort = "";
      this.addControls();
      addEventListener("hashchange", () => this.restore());
      this.restore();
    }

    addControls() {
      this.query = element("input", { type: "search", placeholder: "Id, words, template, organisation or date" });
      this.within = element("select", {}, new Option("this list", ""), new Option("all calls", "all"));
      this.result = element("output", { "aria-live": "polite" });
      this.more = element("button", { class: "more", type: "button", hidden: "" }, "Show more");
      const form = element("form", { class: "filter", role: "search" }, element("label", {}, "Filter", this.query));
      if (this.isPart) form.append(element("label", {}, "Within", this.within));
      form.append(this.result);
      form.addEventListener("submit", (event) => event.preventDefault());
      form.addEventListener("input", () => this.change());
      this.query.addEventListener("focus", () => this.data());
      this.more.addEventListener("click", () => this.showMore(MORE_ROWS).querySelector("a").focus());
      this.table.before(form);
      this.table.after(this.more);
      this.headers = [...this.table.tHead.rows[0].cells];
      this.headers.forEach((header, place) => {
        const button = element("button", { type: "button" }, header.textContent);
        button.addEventListener("click", () => {
          const column = COLUMNS[place];
          this.sort = { [column]: `-${column}`, [`-${column}`]: "" }[this.sort] ?? column;
          this.change();
        });
        header.replaceChildren(button);
      });
    }

    // Loaded when first needed, so that opening a table stays quick however many calls there are.
    data() {
      const members = this.table.dataset.members;
      this.loading ??= Promise.all([load("data/calls.js"), members && load(members)]).then(
        () => {
          const all = readCalls(window.callauditCalls);
          if (!this.isPart) return { all, own: all };
          if (members) return { all, own: window.callauditMembers.map((position) => all[position]) };
          const shown = new Set(this.ownRows.map((row) => row.querySelector("a").href.match(/([^/]+)\.html$/)[1]));
          return { all, own: all.filter((call) => shown.has(call.pageId)) };
        },
        () => null,
      );
      return this.loading;
    }

    restore() {
      if (location.hash === "#main") return;
      const state = new URLSearchParams(location.hash.slice(1));
      this.query.value = state.get("q") ?? "";
      this.within.value = state.get("in") === "all" ? "all" : "";
      this.sort = state.get("sort") ?? "";
      this.show();
    }

    change() {
      const state = Object.entries({ q: this.query.value, in: this.within.value, sort: this.sort });
      const fragment = new URLSearchParams(state.filter(([, value]) => value)).toString();
      history.replaceState(null, "", fragment ? `#${fragment}` : location.href.split("#")[0]);
      this.show();
    }

    get untouched() {
      return !this.query.value.trim() && !this.within.value && !this.sort;
    }

    async show() {
      const data = this.untouched ? null : await this.data();
      this.headers.forEach((header, place) => {
        const order = { [COLUMNS[place]]: "ascending", [`-${COLUMNS[place]}`]: "descending" }[this.sort];
        header.ariaSort = typeof order === "string" ? order : null;
      });
      const filtering = data && !this.untouched;
      findAll(".pager").forEach((pager) => (pager.hidden = filtering));
      if (!filtering) {
        if (!this.ownRows[0]?.isConnected) this.body.replaceChildren(...this.ownRows);
        this.more.hidden = true;
        this.result.value = this.untouched ? "" : "The filter could not load its data.";
        return;
      }
      const calls = this.within.value ? data.all : data.own;
      const words = fold(this.query.value).split(/\s+/).filter(Boolean);
      this.matches = sorted(calls.filter((call) => words.every((word) => call.searchable.includes(word))), this.sort);
      this.result.value = `${number(this.matches.length)} of ${number(calls.length)}`;
      this.body.replaceChildren();
      this.showMore(FIRST_ROWS);
    }

    showMore(count) {
      const shown = this.body.rows.length;
      const rows = this.matches.slice(shown, shown + count).map(callRow);
      this.body.append(...rows);
      this.more.hidden = this.body.rows.length === this.matches.length;
      return rows[0];
    }
  }

  // A call's page

  async function addQueueLinks(trail) {
    await load("data/queue.js");
    const queue = window.callauditQueue;
    const place = queue.indexOf(trail.dataset.page);
    const links = element("p", { class: "queue" });
    if (place > 0) links.append(element("a", { href: callAddress(queue[place - 1]), rel: "prev" }, "‹ Previous"));
    if (queue[place + 1]) links.append(element("a", { href: callAddress(queue[place + 1]), rel: "next" }, "Next to review ›"));
    trail.append(links);
  }

  function rewriteWhenOpened(details, rewrite) {
    const text = details.querySelector("pre");
    details.addEventListener("toggle", () => (text.textContent = rewrite(text.textContent)), { once: true });
  }

  function today() {
    const now = new Date();
    return new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  }

  function moveToFinding(step) {
    const findings = findAll(".finding");
    const current = findings.indexOf(document.activeElement.closest(".finding") ?? find(".finding:target"));
    const next = findings[current < 0 ? 0 : current + step];
    if (!next) return;
    next.tabIndex = -1;
    next.focus();
  }

  // Shortcuts

  // The one thing remembered, and only until the tab closes. A browser may refuse even that.
  function remembered(use) {
    try {
      return use(sessionStorage);
    } catch {
      return null;
    }
  }

  function addShortcuts() {
    const enabled = element("input", { type: "checkbox" });
    enabled.checked = !remembered((storage) => storage.getItem(SHORTCUTS_OFF));
    enabled.addEventListener("change", () =>
      remembered((storage) => (enabled.checked ? storage.removeItem(SHORTCUTS_OFF) : storage.setItem(SHORTCUTS_OFF, "1"))),
    );
    const shortcuts = {
      "/": ["Filter the calls", () => (find(".filter input") ? find(".filter input").focus() : location.assign(new URL("lists/all.html", ROOT)))],
      j: ["Next finding", () => moveToFinding(1)],
      k: ["Previous finding", () => moveToFinding(-1)],
      n: ["Next call to review", () => find(".queue [rel=next]")?.click()],
      p: ["Previous call", () => find(".queue [rel=prev]")?.click()],
      "?": ["This help", () => help.showModal()],
    };
    const keys = Object.entries(shortcuts).flatMap(([key, [meaning]]) => [element("dt", {}, key), element("dd", {}, meaning)]);
    const close = element("button", { type: "button" }, "Close");
    const help = element(
      "dialog", { "aria-label": "Keyboard shortcuts" },
      element("h2", {}, "Keyboard shortcuts"),
      element("dl", { class: "facts-list" }, ...keys),
      element("label", {}, enabled, "Use these shortcuts"),
      close,
    );
    const open = element("button", { type: "button" }, "Keyboard shortcuts");
    open.addEventListener("click", () => help.showModal());
    close.addEventListener("click", () => help.close());
    find("footer").append(open, help);
    addEventListener("keydown", (event) => {
      const typing = event.target.closest("input, select, textarea");
      if (!enabled.checked || typing || help.open || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!Object.hasOwn(shortcuts, event.key)) return;
      event.preventDefault();
      shortcuts[event.key][1]();
    });
  }

  if (find("#calls")) new CallsTable(find("#calls"));
  if (find("[data-page]")) addQueueLinks(find("[data-page]"));
  findAll(".dismiss").forEach((details) => rewriteWhenOpened(details, (entry) => entry.replace("YYYY-MM-DD", today())));
  findAll(".report").forEach((details) => rewriteWhenOpened(details, (json) => JSON.stringify(JSON.parse(json), null, 2)));
  // The stylesheet opens these for printing, but only in newer browsers.
  addEventListener("beforeprint", () => findAll(".finding details:not(.dismiss)").forEach((details) => (details.open = true)));
  addShortcuts();
})();
