// The baseline: a maze as a competent developer would build it in Babylon. Only the faces of wall that can be
// seen are made, and they are merged into chunks, which the frustum culls and few calls draw. It has
// `StandardMaterial` and two lights, and no guardians, HUD or anti-aliasing. `?anisotropy=N` overrides Babylon's 4.
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { PointLight } from '@babylonjs/core/Lights/pointLight';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Scene } from '@babylonjs/core/scene';

/** Filled in by the build: the middle and the bearing of each face of wall, and the hunter's place on each tick of the demo. */
declare const COURSE: {
  width: number;
  height: number;
  faces: [x: number, y: number, heading: number][];
  route: [x: number, y: number, heading: number][];
};
const { width, height, faces, route } = COURSE;
const WALL_HEIGHT = 2;
/** Cells along the side of a chunk. */
const CHUNK = 16;
const anisotropy = new URLSearchParams(location.search).get('anisotropy');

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
  if (anisotropy) texture.anisotropicFilteringLevel = Number(anisotropy);
  material.diffuseTexture = texture;
  return material;
}

const wallStone = stone(1, WALL_HEIGHT);
const chunks = Map.groupBy(faces, ([x, y]) => `${Math.floor(x / CHUNK)},${Math.floor(y / CHUNK)}`);
for (const chunk of chunks.values()) {
  const planes = chunk.map(([x, y, heading]) => {
    const plane = CreatePlane('wall', { width: 1, height: WALL_HEIGHT }, scene);
    plane.position.set(x, WALL_HEIGHT / 2, -y);
    plane.rotation.y = heading + Math.PI / 2;
    return plane;
  });
  Mesh.MergeMeshes(planes)!.material = wallStone;
}
const slabStone = stone(width, height);
for (const level of [0, WALL_HEIGHT]) {
  const slab = CreateGround('slab', { width, height }, scene);
  slab.position.set(width / 2, level, -height / 2);
  slab.rotation.x = level > 0 ? Math.PI : 0;
  slab.material = slabStone;
}
for (const mesh of scene.meshes) mesh.freezeWorldMatrix();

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
