import RAPIER from "@dimforge/rapier3d-compat";
import { defineSync, kinds, type OneKindOf } from "../../sync/index.ts";
import { messagesOf, type Rotation, type Vector } from "../../sync/testing/arena.ts";
import { rapierScene } from "../index.ts";

await RAPIER.init();

type Body = { pos: Vector; rot: Rotation; vel: Vector; spin: Vector };
/** A car is a puck, which is pushed the way that its player points. */
type Car = Body & { pushX: number; pushZ: number; reload: number };
type Rocket = Body & { age: number };
export type Stick = { x: number; z: number; fire: boolean };

const BODY = "Vector pos = 1; Rotation rot = 2; Vector vel = 3; Vector spin = 4;";
const { Car, Body, Rocket, Stick } = messagesOf<{ Car: Car; Body: Body; Rocket: Rocket; Stick: Stick }>(`
  message Vector { float x = 1; float y = 2; float z = 3; }
  message Rotation { float x = 1; float y = 2; float z = 3; float w = 4; }
  message Body { ${BODY} }
  message Car { ${BODY} float pushX = 5; float pushZ = 6; uint32 reload = 7; }
  message Rocket { ${BODY} uint32 age = 5; }
  message Stick { float x = 1; float z = 2; bool fire = 3; }`);

const table = { car: Car, ball: Body, crate: Body, rocket: Rocket };
export type Piece = OneKindOf<typeof table>;

const RADIUS = 1;
const HALF_PITCH = 25;
const ROCKET_SPEED = 30;
const RELOAD_TICKS = 6;
const THRUST = 30;

export function bodyAt(x: number, y: number, z: number): Body {
  return { pos: { x, y, z }, rot: { x: 0, y: 0, z: 0, w: 1 }, vel: { x: 0, y: 0, z: 0 }, spin: { x: 0, y: 0, z: 0 } };
}

function makePitch(): RAPIER.World {
  const world = new RAPIER.World({ x: 0, y: -10, z: 0 });
  const far = HALF_PITCH + 1;
  world.createCollider(RAPIER.ColliderDesc.cuboid(far, 1, far).setTranslation(0, -1, 0));
  for (const side of [-far, far]) {
    world.createCollider(RAPIER.ColliderDesc.cuboid(1, 20, far).setTranslation(side, 0, 0));
    world.createCollider(RAPIER.ColliderDesc.cuboid(far, 20, 1).setTranslation(0, 0, side));
  }
  return world;
}

function makeBody({ kind }: Piece, world: RAPIER.World): RAPIER.RigidBody {
  const description = RAPIER.RigidBodyDesc.dynamic().setSoftCcdPrediction(0.5);
  if (kind === "rocket") return world.createRigidBody(description.setGravityScale(0).setAdditionalMass(1));
  if (kind === "car") description.lockRotations().setLinearDamping(2);
  if (kind === "ball") description.setLinearDamping(0.4).setAngularDamping(0.6);
  const body = world.createRigidBody(description);
  const shape = kind === "crate" ? RAPIER.ColliderDesc.cuboid(0.5, 0.5, 0.5) : RAPIER.ColliderDesc.ball(RADIUS);
  if (kind === "ball") shape.setRestitution(0.7).setDensity(0.2);
  world.createCollider(kind === "car" ? shape.setFriction(0) : shape, body);
  return body;
}

/** Car football with the least that makes it so. Rockets fly along x, and hit nothing. */
export const pitch = defineSync({
  entity: kinds(table),
  input: Stick,
  blend: { pos: "vector", rot: "quaternion" },
  precision: { pos: 0.001, rot: 0.001, vel: 0.001, spin: 0.001 },
  move(car, { x, z, fire }) {
    if (car.kind !== "car") return undefined;
    car.pushX = Math.max(-1, Math.min(1, x));
    car.pushZ = Math.max(-1, Math.min(1, z));
    if (car.reload > 0) car.reload--;
    if (!fire || car.reload > 0) return undefined;
    car.reload = RELOAD_TICKS;
    return "fire";
  },
  spawns: (_, { pos }) => ({ ...bodyAt(pos.x, 3, pos.z), kind: "rocket", vel: { x: ROCKET_SPEED, y: 0, z: 0 } }),
  scene: () =>
    rapierScene({
      world: makePitch(),
      body: makeBody,
      step(world, bodies, entities) {
        for (const [id, piece] of entities) {
          if (piece.kind === "rocket") piece.age++;
          if (piece.kind !== "car" || (piece.pushX === 0 && piece.pushZ === 0)) continue;
          const body = bodies.get(id) as RAPIER.RigidBody;
          const push = THRUST * world.timestep * body.mass();
          body.applyImpulse({ x: push * piece.pushX, y: 0, z: push * piece.pushZ }, true);
        }
        world.step();
      },
    }),
});
