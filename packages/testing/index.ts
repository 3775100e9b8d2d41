export { type Conditions, parseTrace, type VirtualLink } from "../netsim/model.ts";
export { checkDeterminism, type DeterminismOptions } from "./determinism.ts";
export {
  type SimulatedConnectOptions,
  type Simulation,
  type SimulationOptions,
  simulate,
  type UntilOptions,
} from "./simulation.ts";
