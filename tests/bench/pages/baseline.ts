// The baseline: a maze as Babylon's tutorials would build it, with a textured box for each wall,
// `StandardMaterial` and two lights. It has no guardians, HUD or anti-aliasing to draw.
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { PointLight } from '@babylonjs/core/Lights/pointLight';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder';
import { Scene } from '@babylonjs/core/scene';

/** Filled in by the build: the maze's wall cells, and the hunter's place on each tick of the demo. */
declare const COURSE: {
  width: number;
  height: number;
  walls: [number, number][];
  route: [x: number, y: number, heading: number][];
};
const { width, height, walls, route } = COURSE;
const WALL_HEIGHT = 2;

const engine = new Engine(document.querySelector('canvas'), false);
const scene = new Scene(engine);
const camera = new FreeCamera('eye', Vector3.Zero(), scene);
camera.minZ = 0.05;
camera.fov = 2 * Math.atan(9 / 16);
new HemisphericLight('ambient', Vector3.Up(), scene);
const torch = new PointLight('torch', Vector3.Zero(), scene);
torch.parent = camera;

function stone(across: number, along: number) {
  const pixels = Uint8Array.from({ length: 128 * 128 * 4 }, (_, at) => 90 + (((at >> 2) * 2654435761) % 97));
  const material = new StandardMaterial('stone', scene);
  const texture = RawTexture.CreateRGBATexture(pixels, 128, 128, scene);
  Object.assign(texture, { uScale: across, vScale: along, wrapU: 1, wrapV: 1 });
  material.diffuseTexture = texture;
  return material;
}

const wallStone = stone(1, WALL_HEIGHT);
for (const [x, y] of walls) {
  const box = CreateBox('wall', { size: 1, height: WALL_HEIGHT }, scene);
  box.position.set(x + 0.5, WALL_HEIGHT / 2, -y - 0.5);
  box.material = wallStone;
}
const slabStone = stone(width, height);
for (const level of [0, WALL_HEIGHT]) {
  const slab = CreateGround('slab', { width, height }, scene);
  slab.position.set(width / 2, level, -height / 2);
  slab.rotation.x = level > 0 ? Math.PI : 0;
  slab.material = slabStone;
}

scene.executeWhenReady(() => {
  const start = performance.now();
  engine.runRenderLoop(() => {
    const [x, y, heading] = route[Math.floor((performance.now() - start) * 0.06) % route.length];
    camera.position.set(x, 1, -y);
    camera.rotation.y = heading + Math.PI / 2;
    scene.render();
    document.documentElement.dataset.screen = 'playing';
  });
});
