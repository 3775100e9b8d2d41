export const MARKUP = `
  <section id="panel" aria-label="Network" hidden>
    <div id="presets"></div>
    <label class="row">Round trip <input name="rttMs" type="range" max="500" step="5" /><output></output></label>
    <label class="row">Jitter <input name="jitterMs" type="range" max="100" /><output></output></label>
    <label class="row">Loss <input name="lossPercent" type="range" max="40" /><output></output></label>
    <label class="row">Recording <select name="recording"></select></label>
    <p id="note" role="note"></p>
    <div id="switches">
      <label><input name="fec" type="checkbox" /> FEC</label>
      <label><input name="prediction" type="checkbox" /> Prediction</label>
      <label><input name="interpolation" type="checkbox" /> Interpolation</label>
    </div>
    <div id="graphs"></div>
  </section>
  <button id="toggle" aria-controls="panel"></button>`;

export const STYLE = `
  :host { all: initial; position: fixed; left: 8px; bottom: 8px; z-index: 99990; display: flex; flex-direction: column;
    align-items: start; gap: 6px; max-width: calc(100vw - 16px); max-height: calc(100dvh - 16px); pointer-events: none;
    font: 12px/1.4 system-ui, sans-serif; color: #e6edf7; color-scheme: dark; accent-color: #5aa9ff; }
  :host > * { pointer-events: auto; }
  [hidden] { display: none !important; }
  section { box-sizing: border-box; width: 300px; max-width: 100%; padding: 10px; overflow-y: auto; border-radius: 8px;
    background: #0b1019; border: 1px solid #2a3550; }
  button, select { font: inherit; color: inherit; background: #1a2336; border: 1px solid #2a3550; border-radius: 6px;
    padding: 5px 9px; cursor: pointer; }
  button[aria-pressed="true"] { background: #5aa9ff; color: #0b1019; }
  #toggle { flex: none; }
  #toggle.spoiled { background: #ffd95a; color: #0b1019; }
  #presets, #switches { display: flex; flex-wrap: wrap; gap: 6px; justify-content: space-between; }
  #presets button { flex: 1; }
  #switches label { display: flex; align-items: center; }
  .row { display: grid; grid-template-columns: 66px 1fr 52px; align-items: center; gap: 6px; margin-top: 6px; }
  .row > * { min-width: 0; }
  select { grid-column: span 2; }
  output { text-align: right; font-variant-numeric: tabular-nums; }
  p { margin: 8px 0; color: #9aa8c0; overflow-wrap: anywhere; }
  p.problem { color: #ffd95a; }
  #graphs { margin: 4px -10px -10px; }`;
