import { StrictMode, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { createStore } from "./store.ts";

const store = createStore(location.origin);

function Hud() {
  const { state, taps, problem } = useSyncExternalStore(store.subscribe, store.getSnapshot);
  return (
    <p>
      <output>{problem ?? state}</output>
      <button type="button" disabled={state !== "connected"} onClick={store.tap}>
        Taps: {taps}
      </button>
    </p>
  );
}

function App() {
  const [playing, setPlaying] = useState(true);
  return (
    <>
      <button type="button" onClick={() => setPlaying(!playing)}>
        {playing ? "Leave" : "Play"}
      </button>
      {playing && <Hud />}
    </>
  );
}

createRoot(document.body.appendChild(document.createElement("div"))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
