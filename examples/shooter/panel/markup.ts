/** What goes inside the page's `#panel`. */
export const MARKUP = `
  <fieldset id="impairment">
    <div id="presets"></div>
    <label class="slider">Round trip <input id="rtt" type="range" max="500" step="5" value="0" autocomplete="off" /><span></span></label>
    <label class="slider">Jitter <input id="jitter" type="range" max="100" value="0" autocomplete="off" /><span></span></label>
    <label class="slider">Loss <input id="loss" type="range" max="40" value="0" autocomplete="off" /><span></span></label>
  </fieldset>
  <p id="panel-note"></p>
  <div id="switches">
    <label><input id="fec" type="checkbox" checked autocomplete="off" /> FEC</label>
    <label><input id="prediction" type="checkbox" checked autocomplete="off" /> Prediction</label>
    <label><input id="interpolation" type="checkbox" checked autocomplete="off" /> Interpolation</label>
    <label><input id="ghost" type="checkbox" checked autocomplete="off" /> Server ghost</label>
  </div>
  <div id="graphs"></div>`;

export const byId = (id: string): HTMLInputElement => document.getElementById(id) as HTMLInputElement;
