"use strict";

const KINDS = { vgprs: "VGPRs", agprs: "AGPRs", sgprs: "SGPRs" };
const byId = (id) => document.getElementById(id);
const functions = JSON.parse(byId("data").textContent);
let current = functions[0];
let chosenAssembly = 0;

// Strings become text nodes, never markup.
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function fill(id, children) {
  const fragment = document.createDocumentFragment();
  children.forEach((child) => fragment.append(child));
  byId(id).replaceChildren(fragment);
}

function link(row, onclick) {
  row.classList.add("linked");
  return Object.assign(row, { onclick });
}

function irRow(index, lead = "", remark = null) {
  const line = current.explanation.ir[index];
  if (line.is_label) return element("div", "label", line.text);
  const notes = [current.places[index], remark].filter(Boolean).map((note) => element("span", "", `  ; ${note}`));
  return link(element("div", line.divergence ? "divergent" : "", `  ${lead}${line.text}`, ...notes), () => chooseIr(index));
}

function assemblyRow(line, index) {
  const counts = [line.live.vgprs, line.live.sgprs].map((count) => String(count).padStart(4)).join("");
  if (line.is_label) return element("div", "label", line.text);
  return link(element("div", "", element("span", "", counts), `  ${line.text}`), () => chooseAssembly(index));
}

function summaryRow({ depth, text, ir }) {
  const row = element("div", depth === 1 ? "label" : "", text);
  row.style.paddingLeft = `${2 * depth}ch`;
  return ir === null ? row : link(row, () => chooseIr(ir));
}

function highlight(id, indices) {
  const pane = byId(id);
  pane.querySelectorAll(".chosen").forEach((row) => row.classList.remove("chosen"));
  indices.forEach((index) => pane.children[index].classList.add("chosen"));
  if (indices.length === 0) return;
  const offset = pane.children[indices[0]].getBoundingClientRect().top - pane.getBoundingClientRect().top;
  if (offset < 0 || offset > pane.clientHeight - 24) pane.scrollTop += offset - pane.clientHeight / 3;
}

const across = (index) => `${(100 * (index + 0.5)) / current.explanation.assembly.length}%`;

function chainRows(first) {
  const { ir } = current.explanation;
  if (!ir[first].divergence) return [irRow(first, "", ir[first].name && "uniform")];
  const rows = [];
  for (let index = first; index !== null; index = ir[index].divergence.from) {
    rows.push(irRow(index, index === first ? "divergent: " : "  <- ", current.remarks[index]));
  }
  return rows;
}

function choose(irLines, assemblyLines) {
  highlight("ir", irLines);
  highlight("assembly", assemblyLines);
  byId("cursor").hidden = assemblyLines.length === 0;
  let status = "It has no code of its own.";
  if (assemblyLines.length > 0) {
    chosenAssembly = assemblyLines[0];
    byId("cursor").style.left = across(chosenAssembly);
    const { live, text } = current.explanation.assembly[chosenAssembly];
    const counts = current.explanation.peaks.map(({ registers }) => `${KINDS[registers]} ${live[registers]}`);
    status = `Live at ${text}: ${counts.join(", ")}`;
  }
  fill("detail", [element("div", "label", status), ...irLines.flatMap(chainRows)]);
}

function chooseIr(index) {
  choose([index], current.explanation.assembly.flatMap((line, at) => (line.ir.includes(index) ? [at] : [])));
}

function chooseAssembly(index) {
  const line = current.explanation.assembly[index];
  if (line) choose(line.ir, [index]);
}

function plot({ assembly, peaks, budget }) {
  const highest = Math.max(1, ...peaks.map((peak) => peak.count));
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(highest / 4)));
  const top = step * Math.ceil(highest / step);
  const curves = byId("curves");
  curves.setAttribute("viewBox", `0 0 ${assembly.length} ${top}`);
  fill("curves", peaks.map(({ registers }) => {
    const path = document.createElementNS(curves.namespaceURI, "path");
    path.setAttribute("class", registers);
    path.setAttribute("d", `M0 ${top}${assembly.map((line) => `V${top - line.live[registers]}h1`).join("")}V${top}`);
    return path;
  }));
  const mark = (className, count, label, left = "") => {
    const made = element("div", className, element("span", "", label));
    Object.assign(made.style, { top: `${100 - (100 * count) / top}%`, left });
    return made;
  };
  const limit = budget.vector_registers;
  fill("marks", [
    ...Array.from({ length: top / step + 1 }, (_, index) => mark("level", index * step, `${index * step}`)),
    ...(limit <= top ? [mark("level budget", limit, `at most ${limit} vector registers`)] : []),
    ...peaks.map((peak) => mark(`peak ${peak.registers}`, peak.count, "", across(peak.assembly))),
  ]);
  fill("legend", peaks.map((peak) => element("span", peak.registers, `${KINDS[peak.registers]}: peak ${peak.count}`)));
}

function show(index) {
  current = functions[index];
  const { explanation, summary } = current;
  document.title = byId("title").textContent = summary[0].text;
  fill("summary", summary.slice(1).map(summaryRow));
  fill("ir", explanation.ir.map((_, line) => irRow(line)));
  fill("assembly", explanation.assembly.map(assemblyRow));
  plot(explanation);
  chooseAssembly(explanation.peaks[0]?.assembly ?? 0);
}

fill("function", functions.map(({ explanation }) => new Option(`@${explanation.name}`)));
byId("function").hidden = functions.length < 2;
if (current) {
  byId("function").onchange = (event) => show(event.target.selectedIndex);
  byId("plot").onpointerdown = byId("plot").onpointermove = (event) => {
    const { left, width } = byId("plot").getBoundingClientRect();
    if (event.buttons) chooseAssembly(Math.floor(((event.clientX - left) / width) * current.explanation.assembly.length));
  };
  byId("assembly").onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    chooseAssembly(chosenAssembly + step);
  };
  show(0);
}
