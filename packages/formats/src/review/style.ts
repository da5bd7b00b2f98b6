export const STYLE = `
:root {
  color-scheme: light dark;
  --ink: light-dark(#1c2430, #e7eaf0);
  --soft: light-dark(#5a6575, #a0a9b8);
  --line: light-dark(#dde1e8, #333b48);
  --panel: light-dark(#fff, #181d25);
  --desk: light-dark(#eef0f4, #0f1218);
  --accent: light-dark(#1f55c7, #8fb2ff);
  --tint: light-dark(#eaf0fd, #222e47);
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(22rem, 35rem) minmax(50%, 1fr);
  height: 100vh;
  margin: 0;
  background: var(--desk);
  color: var(--ink);
  font: 14px/1.5 system-ui, "Segoe UI", "Noto Sans", "Noto Sans Arabic", sans-serif;
}
:focus-visible, [role=treeitem]:focus-visible > .row { outline: 2px solid var(--accent); outline-offset: -2px; }
[role=treeitem]:focus-visible { outline: 0; }

header {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 8px;
  grid-column: 1 / -1;
  align-items: center;
  padding: 12px 20px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}
h1 { overflow: hidden; max-width: 100%; margin: 0 auto 0 0; font-size: 17px; text-overflow: ellipsis; white-space: nowrap; }
.badge { padding: 2px 10px; border-radius: 1em; background: var(--desk); color: var(--soft); font-size: 12.5px; }
.excellent, .good { background: light-dark(#e0f3e7, #173525); color: light-dark(#146234, #8fdcab); }
.marginal, .poor { background: light-dark(#fdecd5, #42290e); color: light-dark(#8a4502, #f5bf7d); }
.redacted { background: var(--ink); color: var(--panel); }

nav { display: flex; flex-direction: column; min-height: 0; border-right: 1px solid var(--line); background: var(--panel); }
[role=tablist] { display: flex; flex-wrap: wrap; padding: 0 10px; border-bottom: 1px solid var(--line); }
[role=tab] { padding: 11px 8px; border: 0; background: none; color: var(--soft); font: inherit; font-size: 13px; cursor: pointer; }
[role=tab] small { margin-left: 4px; font-size: 11px; }
[role=tab][aria-selected=true] { box-shadow: inset 0 -2px var(--accent); color: var(--accent); }
input { margin: 12px 16px 6px; padding: 7px 11px; border: 1px solid var(--line); border-radius: 7px; background: var(--desk); font: inherit; }
[role=tabpanel] { flex: 1; overflow: auto; padding: 4px 10px; }
footer { padding: 8px 18px; border-top: 1px solid var(--line); color: var(--soft); font-size: 12px; }
kbd { padding: 0 5px; border: 1px solid var(--line); border-radius: 4px; font: inherit; }
.empty { padding: 32px; color: var(--soft); text-align: center; }

ul { margin: 0; padding: 0; list-style: none; }
[role=group] { margin-inline-start: 14px; border-inline-start: 1px solid var(--line); }
[aria-expanded=false] > [role=group] { display: none; }
.row { display: flex; gap: 4px; padding: 5px 8px 5px 4px; border-radius: 7px; cursor: pointer; }
.row:hover { background: var(--desk); }
[aria-selected=true] > .row { background: var(--tint); }
[aria-selected=true] > .row b { color: var(--accent); }
.twist { flex: none; width: 18px; height: 21px; color: var(--soft); text-align: center; }
[aria-expanded] > .row > .twist::before { content: "▾"; }
[aria-expanded=false] > .row > .twist::before { content: "▸"; }
[aria-expanded=false]:dir(rtl) > .row > .twist::before { content: "◂"; }
.entry { flex: 1; min-width: 0; overflow-wrap: anywhere; }
.entry b { font-weight: 600; }
.entry b:not(:empty) { margin-inline-end: 6px; }
.body { display: inline; color: var(--soft); white-space: pre-line; }
b:empty + .body { color: var(--ink); }
:not([aria-selected]) > .row > .entry:has(b:not(:empty)) {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.at { flex: none; margin-inline: 6px 0; color: var(--soft); font-size: 12px; line-height: 21px; }
.body:has(table) { display: block; overflow-x: auto; }
table { margin: 4px 0; border-collapse: collapse; font-size: 12.5px; overflow-wrap: normal; }
th, td { padding: 3px 8px; border: 1px solid var(--line); text-align: start; vertical-align: top; }
th { background: var(--desk); }

main { overflow: auto; padding: 8px 28px 28px; }
figure, .note { max-width: 860px; margin: 12px auto 0; }
figcaption, .note { color: var(--soft); font-size: 12.5px; }
figcaption { display: flex; justify-content: space-between; margin-bottom: 4px; }
.sheet { position: relative; background: #fff; box-shadow: 0 1px 3px #0002, 0 6px 20px #0001; }
.sheet > * { position: absolute; width: 100%; height: 100%; }
.sheet > svg { position: relative; display: block; height: auto; mix-blend-mode: multiply; pointer-events: none; }
rect { fill: #ffe680; fill-opacity: 0.6; stroke: #d99a00; stroke-width: 0.8; }
.no-image { margin: 0; padding: 20% 15%; background: #f6f7f9; color: #5a6575; text-align: center; }
.no-image b { display: block; }
[role=status] {
  position: fixed;
  right: 32px;
  bottom: 8px;
  padding: 10px 16px;
  border-radius: 9px;
  background: var(--ink);
  color: var(--panel);
  box-shadow: 0 6px 20px #0004;
}
[role=status] span { margin-right: 10px; opacity: 0.75; }

@media (max-width: 760px) {
  body { grid-template: auto minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr); }
  main { padding: 0 10px 10px; border-top: 1px solid var(--line); }
  footer { display: none; }
}
`;
