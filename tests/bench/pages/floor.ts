// The floor for start-up: Babylon, its glTF loader and one small model, and no game at all.
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { ImportMeshAsync } from '@babylonjs/core/Loading/sceneLoader';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import '@babylonjs/loaders/glTF/2.0/glTFLoader';
import model from '../../../assets/models/weapons.glb?url';

const engine = new Engine(document.querySelector('canvas'), false);
const scene = new Scene(engine);
scene.activeCamera = new FreeCamera('eye', new Vector3(0, 0, -3), scene);
new HemisphericLight('ambient', Vector3.Up(), scene);

void ImportMeshAsync(model, scene, { pluginOptions: { gltf: { skipMaterials: true } } }).then(
  async ({ meshes }) => {
    const material = new StandardMaterial('plain', scene);
    for (const mesh of meshes) mesh.material = material;
    await scene.whenReadyAsync();
    scene.render();
    document.documentElement.dataset.screen = 'ready';
  },
);
